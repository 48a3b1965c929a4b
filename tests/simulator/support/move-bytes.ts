import * as abi from '../../../assembly/interface.js';
import { pictureOf } from '../../../host-sim/play/boot.js';
import { Display } from '../../../host-sim/terminal/view/display.js';
import { started, tap } from './game.js';

const SYNCHRONIZING_BYTES = '\x1b[?2026h\x1b[?2026l'.length;

/** The frame for a step each way, in true colour, for every piece in every turn. */
export async function bytesOfMoves(): Promise<number[]> {
  const surroundings = { window: { width: 80, height: 24 }, abilities: {}, env: {} };
  const sizes: number[] = [];
  for (const queue of 'TLJZSOI') {
    const game = tap(started({ mode: 'zen', queue }), ...Array(8).fill(abi.ACTION_SOFT_DROP));
    const display = await Display.create({ view: 'cells', colour: 'true' }, surroundings);
    const draw = (): string => display.draw(pictureOf(game), { legend: [], notices: [] });
    for (let turn = 0; turn < 4; turn++) {
      tap(game, abi.ACTION_TURN_CW);
      draw();
      for (const step of [abi.ACTION_LEFT, abi.ACTION_RIGHT]) {
        game.update(game.nowMs, step);
        game.update(game.nowMs, 0);
        sizes.push(Buffer.byteLength(draw()) + SYNCHRONIZING_BYTES);
      }
    }
  }
  return sizes;
}
