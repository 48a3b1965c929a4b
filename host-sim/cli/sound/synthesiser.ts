import type { Picomino } from '../../module/picomino.js';
import {
  ATTACK_SECONDS,
  RELEASE_SECONDS,
  RISE_SECONDS,
  VOICES,
  type Voice,
} from '../../module/voices.js';

/** A whole number of samples to the millisecond, so that every note begins exactly on time. */
export const SAMPLES_PER_MS = 48;
export const SAMPLE_RATE = 1000 * SAMPLES_PER_MS;
const CYCLE_LENGTH = 4096;
const INAUDIBLE = 1e-6;

/** The share of the way to its target that a level goes with each sample. */
const paceOf = (timeConstant: number): number => 1 - Math.exp(-1 / (timeConstant * SAMPLE_RATE));

class Oscillator {
  /** One cycle of the wave, by how many harmonics it has. */
  private readonly cycles: Float32Array[] = [];
  /** The pitch stays through a rest, for the last note to die away on. */
  private hertz = 0;
  private isResting = true;
  private phase = 0;
  private level = 0;
  private samplesIntoNote = 0;

  constructor(private readonly voice: Voice) {}

  follow(game: Picomino | undefined): void {
    const hertz = game ? this.voice.hertzOf(game) : 0;
    if (hertz !== 0 && (this.isResting || hertz !== this.hertz)) {
      this.hertz = hertz;
      this.samplesIntoNote = 0;
      // A rest is computed only until it is found silent, and when that was must not be heard.
      if (this.level <= INAUDIBLE) this.level = this.phase = 0;
    }
    this.isResting = hertz === 0;
  }

  addTo(samples: Float32Array): void {
    const { peak, sustain, decaySeconds } = this.voice;
    if (this.isResting) {
      if (this.level > INAUDIBLE) this.glide(samples, 0, RELEASE_SECONDS);
      return;
    }
    const rising = Math.max(0, RISE_SECONDS * SAMPLE_RATE - this.samplesIntoNote);
    this.glide(samples.subarray(0, rising), peak, ATTACK_SECONDS);
    this.glide(samples.subarray(rising), sustain, decaySeconds);
    this.samplesIntoNote += samples.length;
  }

  private glide(samples: Float32Array, target: number, timeConstant: number): void {
    const cycle = this.cycle();
    const pace = paceOf(timeConstant);
    const stride = this.hertz / SAMPLE_RATE;
    let { level, phase } = this;
    for (let index = 0; index < samples.length; index++) {
      level += (target - level) * pace;
      phase = (phase + stride) % 1;
      samples[index] = (samples[index] ?? 0) + level * (cycle[(phase * CYCLE_LENGTH) | 0] ?? 0);
    }
    this.level = level;
    this.phase = phase;
  }

  /** A harmonic above half the sample rate would come out at a wrong pitch, so it is left out. */
  private cycle(): Float32Array {
    const harmonics = this.voice.harmonics.slice(0, Math.floor(SAMPLE_RATE / 2 / this.hertz));
    return (this.cycles[harmonics.length] ??= Float32Array.from(
      { length: CYCLE_LENGTH },
      (_, index) =>
        harmonics.reduce(
          (sum, amplitude, order) =>
            sum + amplitude * Math.sin((2 * Math.PI * (order + 1) * index) / CYCLE_LENGTH),
          0,
        ),
    ));
  }
}

/** Turns the pitches in a module's ports into samples from -1 to 1. */
export class Synthesiser {
  private readonly oscillators = VOICES.map((voice) => new Oscillator(voice));

  /** Takes up what a module is sounding now, or with none falls silent. */
  follow(game: Picomino | undefined): void {
    for (const oscillator of this.oscillators) oscillator.follow(game);
  }

  render(ms: number): Float32Array {
    const samples = new Float32Array(ms * SAMPLES_PER_MS);
    for (const oscillator of this.oscillators) oscillator.addTo(samples);
    return samples;
  }
}
