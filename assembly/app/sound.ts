// When effects and music are heard. audio/ makes them.
import { HOST_LACKS_SOUND } from '../interface';
import { Effect, startEffect, stepEffect } from '../audio/effects';
import { TUNE_COUNT, silenceMusic, startMusic, stepMusic } from '../audio/music';
import { NORMAL_SPEED, viewer } from '../replay/viewer';
import { Alarm, alarms } from '../state/alarms';
import { host } from '../state/host';
import { shownMatch } from '../state/match';
import { Purpose, session } from '../state/session';
import { Setting, settings } from '../state/settings';
import { Motion, stage } from '../state/stage';

@unmanaged
class Tune {
  /** It goes on from where it was silenced, and does not start again. */
  hasBegun: i32;
}
const tune = changetype<Tune>(memory.data(offsetof<Tune>(), 4));

function isHeard(setting: Setting): bool {
  return (
    settings[setting] != 0 && session.purpose != Purpose.Attract && !host.says(HOST_LACKS_SOUND)
  );
}

export function sound(effect: Effect): void {
  if (!isHeard(Setting.Sound)) return;
  const ms = startEffect(effect);
  if (ms != 0) alarms.set(Alarm.Effect, ms);
}

export function ringEffect(): void {
  alarms.set(Alarm.Effect, stepEffect());
}

/** The seed chooses the tune, so that a replay has its game's. */
export function ringMusic(): void {
  const game = shownMatch.player.game;
  const ms = tune.hasBegun
    ? stepMusic(game.stackIsHigh)
    : startMusic(game.options.seed % TUNE_COUNT);
  tune.hasBegun = 1;
  alarms.set(Alarm.Music, ms);
}

export function rewindMusic(): void {
  tune.hasBegun = 0;
  alarms.cancel(Alarm.Music);
}

/** Call when the scene has changed. Music plays while a game moves at its own speed. */
export function suitMusicToScene(): void {
  const isWatching =
    stage.motion == Motion.Tape && viewer.isRunning && viewer.speed == NORMAL_SPEED;
  if ((stage.motion == Motion.Live || isWatching) && isHeard(Setting.Music)) {
    if (!alarms.isSet(Alarm.Music)) ringMusic();
  } else {
    alarms.cancel(Alarm.Music);
    silenceMusic();
  }
}
