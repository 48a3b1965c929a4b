// The module's three exports. interface.ts has their contract.
import * as abi from './interface';
import { cableIn, describeCable } from './cable/rings';
import { CUSTOM_RULES } from './engine/custom';
import { MODES, Mode } from './engine/modes';
import { runCommand } from './main/commands';
import { present, settle } from './main/director';
import { hearCable } from './main/duel-calls';
import { fewButtons } from './main/few-buttons';
import { attend } from './main/idle';
import { setHeld } from './main/input';
import { catchUp, plan } from './main/time';
import { shownMatch } from './match/match';
import { buttons } from './memory/buttons';
import { host } from './memory/host';
import { Port } from './memory/ports';
import { mountTape } from './replay/tape';
import { loadSave } from './save/read';
import { activity } from './session/activity';
import { goHome } from './session/flow';
import { notePlacesWanted } from './session/seating';
import { applyBrightness, applyScan } from './ui/backlight';
import { stage } from './ui/stage';

function describeModule(): void {
  Port.write(abi.PORT_INTERFACE_VERSION, abi.INTERFACE_VERSION);
  Port.write(abi.PORT_INTERFACE_REVISION, abi.INTERFACE_REVISION);
  Port.write(abi.PORT_MEMORY_END, <i32>__heap_base);
  Port.write(abi.PORT_GLYPHS, <i32>art('glyphs'));
  Port.write(abi.PORT_GLYPH_TEXT, <i32>art('glyph-text'));
  Port.write(abi.PORT_INKS, <i32>art('inks'));
  Port.write(abi.PORT_INK_COUNT, artCount('inks'));
  Port.write(abi.PORT_MODES, changetype<i32>(MODES));
  Port.write(abi.PORT_MODE_COUNT, MODES.count);
  Port.write(abi.PORT_MODE_BYTES, offsetof<Mode>());
  Port.write(abi.PORT_RULES, changetype<i32>(CUSTOM_RULES));
  Port.write(abi.PORT_RULE_COUNT, CUSTOM_RULES.count);
}

function warnOfSave(): void {
  const result = Port.read(abi.PORT_SAVE_RESULT);
  if (result == abi.RESULT_DAMAGED) stage.warn(text('The save was damaged. Starting afresh.'));
  else if (result == abi.RESULT_NEWER)
    stage.warn(text('The save is from a newer version: not saving'));
  else stage.warn(text('One part of the save was bad. The rest is kept'));
}

/** What every call ends with. Returns the time until the next is needed. */
function conclude(): u32 {
  if (activity.cues != 0 || stage.isEntering) settle();
  if (Port.read(abi.PORT_PLACES_WANTED) != 0) notePlacesWanted();
  present();
  return plan();
}

export function boot(nowMs: u32, entropy: u32): void {
  host.nowMs = nowMs;
  host.entropy = entropy;
  describeModule();
  describeCable();
  buttons.count();
  mountTape();
  shownMatch.clear();
  if (!loadSave()) warnOfSave();
  applyBrightness();
  applyScan();
  attend();
  goHome();
  conclude();
}

export function update(nowMs: u32, held: i32): i32 {
  catchUp(nowMs);
  if (!cableIn.isEmpty) hearCable();
  if (buttons.areTooFew) fewButtons.take(held);
  else if (held != host.held) setHeld(held);
  return conclude();
}

export function command(nowMs: u32, id: i32, argument: i32): i32 {
  catchUp(nowMs);
  const result = runCommand(id, argument);
  conclude();
  return result;
}
