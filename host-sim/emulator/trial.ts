// Only wasm3 can tell whether a module translates, and in how much RAM, so a new UF2 is booted.
import { translationInFlash } from '../pico/cart.js';
import type { Region } from '../pico/uf2.js';
import { EmulatedPico } from './pico.js';
import { isMiswiring } from './faults.js';
import { faultScreenIn } from './fault-screen.js';

/** A first start may write the translated code to flash. */
const LONGEST_START_MS = 10_000;
const STEP_MS = 5;

export interface Trial {
  readonly freeBytes: number;
  readonly translation: Region[];
  /** False if the UF2 carried the translation, or needs none in flash. */
  readonly hasTranslated: boolean;
}

/** RAM that neither the firmware nor the module's memory takes, by the boot line. NaN before it. */
export function freeRamIn(serial: string): number {
  return Number(/(\d+) bytes of RAM free/.exec(serial)?.[1]);
}

/** Throws if the game shows no picture, or misuses its board. */
export function trialBoot(uf2: Uint8Array): Trial {
  const pico = EmulatedPico.boot(uf2, { board: 'declared' });
  const freeBytes = (): number => freeRamIn(pico.serial);
  const hasStarted = (): boolean => freeBytes() >= 0 && pico.panel.lit;
  const hasFailed = (): boolean => pico.state !== 'running' || !!faultScreenIn(pico.serial);
  pico.runUntil(() => hasFailed() || hasStarted(), LONGEST_START_MS, STEP_MS);
  if (hasFailed() || !(freeBytes() >= 0)) {
    const cause = faultScreenIn(pico.serial) ?? pico.faults.at(-1)?.message ?? 'no boot line';
    throw new Error(`the game does not start on the emulated Pico: ${cause}`);
  }
  const miswiring = pico.faults.find(isMiswiring);
  if (miswiring) throw new Error(`its board fails on the emulated Pico: ${miswiring.message}`);
  const { bytes, counts } = pico.flash;
  return {
    freeBytes: freeBytes(),
    translation: translationInFlash(bytes),
    hasTranslated: counts.program > 0,
  };
}
