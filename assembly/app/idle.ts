// What happens when nobody presses anything: the demo, then a dim panel, then a sleeping one.
import { PORT_BACKLIGHT, START_DEMO } from '../interface';
import { STILL } from '../engine/gravity';
import { Rule } from '../engine/mode';
import { MODES, modeAt } from '../engine/modes';
import { Port } from '../memory/ports';
import { viewer } from '../replay/viewer';
import { Alarm, alarms } from '../state/alarms';
import { host } from '../state/host';
import { shownMatch } from '../state/match';
import { Purpose, session } from '../state/session';
import { Setting, settings } from '../state/settings';
import { Scene, stage } from '../state/stage';
import { request } from './request';
import { goHome, pause, start } from './session';

const enum Attention {
  Attended,
  LeftAlone,
  Dimmed,
}

const STAGE_MS = 15_000;
const DEMO_MS = 120_000;
/** It lasts long enough against the top grade for a match to be worth watching. */
const SHOWN_RIVAL = 5;
const DIM_MS = 30_000;
const DIM_DIVISOR = 6;

@unmanaged
class Idle {
  attention: Attention;
}
const idle = changetype<Idle>(memory.data(offsetof<Idle>(), 4));

/** Squared, because the eye's steps are not the backlight's. */
function fullDuty(): i32 {
  const brightness = settings[Setting.Brightness];
  return 4 * brightness * brightness - 1;
}

export function applyBrightness(): void {
  Port.write(PORT_BACKLIGHT, fullDuty());
}

/** To a host that stays awake, idleness matters only for starting and ending the title's demo. */
function concernsDemo(): bool {
  return stage.scene == Scene.Title || session.purpose == Purpose.Attract;
}

/** Call when the scene has changed, so that a pause or a menu leaves such a host no deadline. */
export function suitIdlenessToScene(): void {
  if (host.staysAwake && !concernsDemo()) alarms.cancel(Alarm.Idle);
  else if (idle.attention == Attention.Attended && !alarms.isSet(Alarm.Idle))
    alarms.set(Alarm.Idle, STAGE_MS);
}

/** Notes that someone is there. True if that woke the panel. */
export function attend(): bool {
  const woke = idle.attention == Attention.Dimmed;
  idle.attention = Attention.Attended;
  if (!host.staysAwake || concernsDemo()) alarms.set(Alarm.Idle, STAGE_MS);
  if (woke) applyBrightness();
  return woke;
}

/** Whether something goes on that will end without a press. */
function isWorthWatching(): bool {
  if (stage.scene == Scene.Seeking || stage.scene == Scene.Solution) return true;
  if (stage.scene == Scene.Replay) return viewer.isRunning;
  if (stage.scene == Scene.Demo) return session.purpose != Purpose.Attract;
  return stage.scene == Scene.Play && shownMatch.player.game.rowUs != STILL;
}

function attract(place: i32): void {
  request.ask(place, modeAt(place).leastLevel, START_DEMO);
  request.extension.opponent = SHOWN_RIVAL;
  start(Purpose.Attract, false);
}

/** The demo goes on to a match between two bots, if any mode has attacks. */
export function showMatch(): void {
  for (let place = 0; place < MODES.count; place++) {
    if (modeAt(place).has(Rule.Attacks)) return attract(place);
  }
}

export function growIdle(): void {
  if (idle.attention == Attention.Dimmed) return Port.write(PORT_BACKLIGHT, 0);
  alarms.set(Alarm.Idle, STAGE_MS);
  if (isWorthWatching()) return;
  if (idle.attention++ == Attention.Attended) {
    if (stage.scene != Scene.Title || stage.notice != 0) return;
    attract(settings[Setting.Mode]);
    alarms.set(Alarm.Idle, DEMO_MS);
    return;
  }
  if (session.purpose == Purpose.Attract) goHome();
  if (host.staysAwake) {
    idle.attention = Attention.LeftAlone;
    alarms.cancel(Alarm.Idle);
    return;
  }
  pause();
  Port.write(PORT_BACKLIGHT, 1 + fullDuty() / DIM_DIVISOR);
  alarms.set(Alarm.Idle, DIM_MS);
}
