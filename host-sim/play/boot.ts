import * as abi from '../../assembly/interface.js';
import { type BootOptions, Picomino } from '../module/picomino.js';
import { expandScreen } from '../module/picture.js';
import type { Picture } from './screen.js';

/** Boots a module for a host with no backlight. */
export function bootAwake(wasm: WebAssembly.Module, options: BootOptions = {}): Picomino {
  const game = new Picomino(wasm, { entropy: Math.random() * 2 ** 32, ...options });
  game.command(abi.COMMAND_STAY_AWAKE);
  return game;
}

export function pictureOf(game: Picomino): Picture {
  const { art, screen, memory } = game;
  const notes = game.port(abi.PORT_LETTERING);
  const lettering = notes === 0 ? undefined : memory.subarray(notes, notes + screen.length);
  return { art, lettering, cells: () => screen, pixels: () => expandScreen(screen, art) };
}
