// The module gives only pitches. This says how they sound, so that the page and a WAV file agree.
import * as abi from '../../assembly/interface.js';
import type { Picomino } from './picomino.js';

export interface Voice {
  /** The pitch to sound now; 0 is silence. */
  hertzOf(game: Picomino): number;
  /** The amplitude of each harmonic, from the fundamental up. */
  readonly harmonics: readonly number[];
  /** A note rises to `peak`, then falls towards `sustain`, with `decaySeconds` as time constant. */
  readonly peak: number;
  readonly sustain: number;
  readonly decaySeconds: number;
}

/** Time constants. A level never jumps, since a jump is heard as a click. */
export const ATTACK_SECONDS = 0.002;
export const RELEASE_SECONDS = 0.008;
/** How long a note rises before it begins to fall. */
export const RISE_SECONDS = 0.01;

/** A module that knows of no voices gives only the piezo's tone, which is then its effect. */
function effectHertzOf(game: Picomino): number {
  const tone = game.port(abi.PORT_TONE_HZ);
  return game.port(abi.PORT_EFFECT_HZ) || (tone === game.port(abi.PORT_VOICE_LEAD_HZ) ? 0 : tone);
}

/** The effect, then the music's lead, harmony and bass. Together they stay below full scale. */
export const VOICES: readonly Voice[] = [
  {
    hertzOf: effectHertzOf,
    harmonics: [1, 0, 0.25, 0, 0.08],
    peak: 0.24,
    sustain: 0.1,
    decaySeconds: 0.12,
  },
  {
    hertzOf: (game) => game.port(abi.PORT_VOICE_LEAD_HZ),
    harmonics: [1, 0.45, 0.25, 0.05, 0.1, 0.06],
    peak: 0.15,
    sustain: 0.07,
    decaySeconds: 0.22,
  },
  {
    hertzOf: (game) => game.port(abi.PORT_VOICE_HARMONY_HZ),
    harmonics: [1, 0.1, 0.28, 0, 0.12, 0, 0.05],
    peak: 0.09,
    sustain: 0.035,
    decaySeconds: 0.14,
  },
  {
    // A phone's speaker cannot give the fundamental, and the ear infers it from the harmonics.
    hertzOf: (game) => game.port(abi.PORT_VOICE_BASS_HZ),
    harmonics: [1, 0.4, 0.25, 0.12, 0.08],
    peak: 0.19,
    sustain: 0.1,
    decaySeconds: 0.25,
  },
];
