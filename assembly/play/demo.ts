// The bot plays the player's seat: for a host, or because the title was left alone.
import { KEY_CHOOSE, START_DEMO } from '../interface';
import { Game } from '../engine/game';
import { Rule } from '../engine/mode';
import { MODES, modeAt } from '../engine/modes';
import { shownMatch } from '../match/match';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { pause, start } from '../session/flow';
import { request } from '../session/request';
import { Alarm, alarms } from '../ui/alarms';
import { showBar } from '../ui/bar';
import { announceEnd } from '../ui/feedback';
import { sayPress } from '../ui/key-names';
import { Scene, stage } from '../ui/stage';
import { say } from '../video/phrase';

/** The title's demo plays the chosen mode for this long, and then a match. */
const SOLO_MS = 30_000;
/** It lasts long enough against the top grade for a match to be worth watching. */
const SHOWN_RIVAL = 5;

/** Takes a place in MODES. */
export function startDemo(place: i32): void {
  request.ask(Activity.Demo, place, modeAt(place).leastLevel, START_DEMO);
  request.order.extension.opponent = SHOWN_RIVAL;
  start(false);
}

@unmanaged
class DemoActivity {
  atEnd(): void {
    announceEnd(shownMatch.player.game);
    stage.go(Scene.Lingering);
  }

  drawBar(game: Game): void {
    say(text('DEMO - '));
    sayPress(KEY_CHOOSE, text(''));
    showBar(game);
  }
}

export const demoActivity = changetype<DemoActivity>(0);

@unmanaged
class DemoScene {
  enter(): void {
    if (activity.kind == Activity.Demo && !shownMatch.hasRival) alarms.set(Alarm.Scene, SOLO_MS);
  }

  /** It goes on to a match between two bots, if any mode has attacks. */
  ring(): void {
    for (let place = 0; place < MODES.count; place++) {
      if (modeAt(place).has(Rule.Attacks)) return startDemo(place);
    }
  }

  press(pressed: i32): void {
    if (pressed != 0) pause();
  }
}

export const demoScene = changetype<DemoScene>(0);
