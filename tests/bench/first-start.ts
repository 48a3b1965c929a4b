// The one slow start: that of a large cart which the firmware has yet to translate.
import { readModule } from '../../host-sim/cli/package-files.js';
import { checkBudgets } from '../../host-sim/pico/budget.js';
import { Firmware } from '../emulated/support/firmware.js';
import { toyCart } from '../emulated/support/toy-module.js';
import { AT_BOTH_LIMITS, randomProgram } from '../firmware/support/random-program.js';
import { TestCart } from '../firmware/support/run-cart.js';
import type { Figure } from './figure.js';

const TARGET_MS = 5000;

export function firstStartFigures(): Figure[] {
  const firmware = Firmware.of();
  // Under another id the game is another cart, so the UF2's translation does not serve.
  const game = readModule();
  const pico = firmware.flash({}, toyCart(game, checkBudgets(game).memoryBytes));
  pico.powerOn();
  pico.runUntil(() => pico.serial !== '' && pico.panel.lit, 2 * TARGET_MS, 1);
  const largest = new TestCart(randomProgram(AT_BOTH_LIMITS));
  const largestMs = largest.assertStarts(firmware.flash({}, largest.uf2));
  return [
    { name: 'First start of the game as a cart', unit: 'ms', value: pico.nowMs, target: TARGET_MS },
    {
      name: 'First start of a cart at both limits',
      unit: 'ms',
      value: largestMs,
      target: TARGET_MS,
    },
  ];
}
