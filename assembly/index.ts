// The module's three exports. interface.ts has their contract.
import * as abi from './interface';
import { runCommand } from './app/commands';
import { host } from './app/host';
import { applyBrightness, attend } from './app/idle';
import { setHeld } from './app/input';
import { goHome } from './app/session';
import { catchUp, plan } from './app/time';
import { MODES, MODE_COUNT, Mode } from './engine/modes';
import { deriveShapes } from './engine/shapes';
import { Port } from './memory/ports';
import { present } from './screens/present';
import { game, ui } from './screens/ui';
import { loadSave } from './storage/save';
import { mountTape } from './storage/tape';

function describeModule(): void {
  Port.write(abi.PORT_INTERFACE_VERSION, abi.INTERFACE_VERSION);
  Port.write(abi.PORT_MEMORY_END, <i32>__heap_base);
  Port.write(abi.PORT_GLYPHS, <i32>art('glyphs'));
  Port.write(abi.PORT_GLYPH_TEXT, <i32>art('glyph-text'));
  Port.write(abi.PORT_INKS, <i32>art('inks'));
  Port.write(abi.PORT_INK_COUNT, artCount('inks'));
  Port.write(abi.PORT_MODES, changetype<i32>(MODES));
  Port.write(abi.PORT_MODE_COUNT, MODE_COUNT);
  Port.write(abi.PORT_MODE_BYTES, offsetof<Mode>());
}

export function boot(nowMs: u32, entropy: u32): void {
  host.nowMs = nowMs;
  host.entropy = entropy;
  describeModule();
  deriveShapes();
  mountTape();
  const result = loadSave(game);
  if (result == abi.RESULT_DAMAGED) ui.notice = text('The save was damaged. Starting afresh.');
  if (result == abi.RESULT_NEWER) ui.notice = text('The save is from a newer version: not saving');
  applyBrightness();
  attend();
  goHome();
  present();
  plan();
}

export function update(nowMs: u32, held: i32): i32 {
  catchUp(nowMs);
  if (held != host.held) setHeld(held);
  present();
  return plan();
}

export function command(nowMs: u32, id: i32, argument: i32): i32 {
  catchUp(nowMs);
  const result = runCommand(id, argument);
  present();
  plan();
  return result;
}
