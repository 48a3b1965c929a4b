// Only wasm3 can tell whether a module translates, and in how much RAM, so a new UF2 is booted.
import { translationInFlash } from '../pico/cart.js';
import type { Region } from '../pico/uf2.js';
import { EmulatedPico } from './pico.js';
import { faultScreenIn } from './fault-screen.js';

const MIN_FREE_RAM_BYTES = 4 * 1024;
/** A first start may write the translated code to flash. */
const LONGEST_START_MS = 10_000;
const STEP_MS = 5;

export interface Trial {
  readonly freeBytes: number;
  readonly translation: Region[];
  /** False if the UF2 carried the translation, or needs none in flash. */
  readonly hasTranslated: boolean;
}

/** Throws if the game shows no picture, or leaves too little RAM free. */
export function trialBoot(uf2: Uint8Array): Trial {
  const pico = EmulatedPico.boot(uf2, { board: 'declared' });
  const freeBytes = (): number => Number(/(\d+) bytes of RAM free/.exec(pico.serial)?.[1]);
  const hasStarted = (): boolean => freeBytes() >= 0 && pico.panel.lit;
  const hasFailed = (): boolean => pico.state !== 'running' || !!faultScreenIn(pico.serial);
  pico.runUntil(() => hasFailed() || hasStarted(), LONGEST_START_MS, STEP_MS);
  if (hasFailed() || !(freeBytes() >= 0)) {
    const cause = faultScreenIn(pico.serial) ?? pico.faults.at(-1)?.message ?? 'no boot line';
    throw new Error(`the game does not start on the emulated Pico: ${cause}`);
  }
  if (freeBytes() < MIN_FREE_RAM_BYTES) {
    throw new Error(
      `${freeBytes()} bytes of RAM are free, under the budget of ${MIN_FREE_RAM_BYTES}`,
    );
  }
  const { bytes, counts } = pico.flash;
  return {
    freeBytes: freeBytes(),
    translation: translationInFlash(bytes),
    hasTranslated: counts.program > 0,
  };
}
