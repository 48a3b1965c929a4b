import { HOST_HAS_VOICES, HOST_IS_FAST } from '../../../assembly/interface.js';
import type { HostAbilities } from '../../module/abilities.js';
import type { Picomino } from '../../module/picomino.js';
import { Progress } from '../text/progress.js';
import { SAMPLES_PER_MS, SAMPLE_RATE, Synthesiser } from './synthesiser.js';
import { MAX_WAV_SAMPLES, wavHeader, wavSamples } from './wav.js';

/** A module that is booted with this plays its music. */
export const LISTENER: HostAbilities = { flags: HOST_HAS_VOICES | HOST_IS_FAST };

/** Time for the last fanfare, after the game's end. */
const TAIL_MS = 2000;
/** Time for the last notes to die away, so that the file does not end in a click. */
const FADE_MS = 60;
const LONGEST_RUN_MS = 1000;
const MOST_HOURS = Math.floor(MAX_WAV_SAMPLES / SAMPLE_RATE / 3600);

/** Writes, as a WAV file, the sound of the replay that `game` has just begun to show. */
export function recordSound(
  game: Picomino,
  { from = 0, to = Infinity }: { from?: number; to?: number },
  write: (bytes: Uint8Array) => void,
): void {
  const lengthMs = Math.min(to, game.report().replayMs + TAIL_MS) - from;
  if (lengthMs > MOST_HOURS * 3_600_000) {
    throw new Error(`a WAV file holds ${MOST_HOURS} hours; choose a part with --from and --to`);
  }
  // Waiting, unlike seeking, leaves the tune where the player heard it.
  const startMs = game.nowMs + from;
  game.update(startMs);
  const fadeMs = Math.min(FADE_MS, lengthMs);
  const endMs = startMs + lengthMs - fadeMs;

  write(wavHeader(SAMPLE_RATE, lengthMs * SAMPLES_PER_MS));
  const synthesiser = new Synthesiser();
  const progress = new Progress('Writing the sound');
  while (game.nowMs < endMs) {
    const nextMs = Math.min(game.deadlineMs, game.nowMs + LONGEST_RUN_MS, endMs);
    synthesiser.follow(game);
    write(wavSamples(synthesiser.render(nextMs - game.nowMs)));
    game.update(nextMs);
    progress.set((nextMs - startMs) / lengthMs);
  }
  synthesiser.follow(undefined);
  write(wavSamples(synthesiser.render(fadeMs)));
  progress.end();
}
