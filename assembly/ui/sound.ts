// When effects and music are heard. audio/ makes them.
import { HOST_LACKS_SOUND } from '../interface';
import { Effect, startEffect, stepEffect } from '../audio/effects';
import { TUNE_COUNT, silenceMusic, startMusic, stepMusic } from '../audio/music';
import { shownMatch } from '../match/match';
import { host } from '../memory/host';
import { Setting, settings } from '../save/settings';
import { Alarm, alarms } from './alarms';

@unmanaged
class Audience {
  isMuted: i32;
  /** The tune goes on from where it was silenced, and does not start again. */
  tuneHasBegun: i32;
}
const audience = changetype<Audience>(memory.data(offsetof<Audience>(), 4));

function isHeard(setting: Setting): bool {
  return settings[setting] != 0 && !audience.isMuted && !host.says(HOST_LACKS_SOUND);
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
  const ms = audience.tuneHasBegun
    ? stepMusic(game.stackIsHigh)
    : startMusic(game.options.seed % TUNE_COUNT);
  audience.tuneHasBegun = 1;
  alarms.set(Alarm.Music, ms);
}

/** Call when another match comes on show. */
export function resetSound(isMuted: bool): void {
  audience.isMuted = i32(isMuted);
  audience.tuneHasBegun = 0;
  alarms.cancel(Alarm.Music);
}

export function playMusic(isWanted: bool): void {
  if (isWanted && isHeard(Setting.Music)) {
    if (!alarms.isSet(Alarm.Music)) ringMusic();
  } else {
    alarms.cancel(Alarm.Music);
    silenceMusic();
  }
}
