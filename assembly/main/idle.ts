// What happens when nobody presses anything: the demo, then a dim panel, then a sleeping one.
import { PORT_BACKLIGHT } from '../interface';
import { Caller, contact } from '../cable/contact';
import { STILL } from '../engine/gravity';
import { shownMatch } from '../match/match';
import { host } from '../memory/host';
import { Port } from '../memory/ports';
import { startDemo } from '../play/demo';
import { Setting, settings } from '../save/settings';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { goHome, pause } from '../session/flow';
import { Alarm, alarms } from '../ui/alarms';
import { applyBrightness, dimBacklight } from '../ui/backlight';
import { Scene, stage } from '../ui/stage';
import { viewer } from '../watch/viewer';

const enum Attention {
  Attended,
  LeftAlone,
  Dimmed,
}

const STAGE_MS = 15_000;
const DEMO_MS = 120_000;
const DIM_MS = 30_000;

@unmanaged
class Idle {
  attention: Attention;
}
const idle = changetype<Idle>(memory.data(offsetof<Idle>(), 4));

/** To a host that stays awake, idleness matters only for starting and ending the title's demo. */
function concernsDemo(): bool {
  return stage.scene == Scene.Title || activity.kind == Activity.Demo;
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
  if (stage.scene == Scene.Demo) return activity.kind != Activity.Demo;
  return stage.scene == Scene.Play && shownMatch.player.game.rowUs != STILL;
}

export function growIdle(): void {
  if (idle.attention == Attention.Dimmed) return Port.write(PORT_BACKLIGHT, 0);
  alarms.set(Alarm.Idle, STAGE_MS);
  if (isWorthWatching()) return;
  if (idle.attention == Attention.Attended) {
    idle.attention = Attention.LeftAlone;
    if (stage.scene != Scene.Title || stage.notice != 0 || contact.caller != Caller.Nobody) return;
    startDemo(settings[Setting.Mode]);
    alarms.set(Alarm.Idle, DEMO_MS);
    return;
  }
  if (activity.kind == Activity.Demo) goHome();
  if (host.staysAwake) return alarms.cancel(Alarm.Idle);
  idle.attention = Attention.Dimmed;
  pause();
  dimBacklight();
  alarms.set(Alarm.Idle, DIM_MS);
}
