import { FIELD_ROWS } from '../../assembly/interface';
import { Game } from '../../assembly/engine/game';
import { PREVIEW_COUNT, dequeue } from '../../assembly/engine/queue';
import { KIND_MASK, SHAPE_MASK } from '../../assembly/engine/shapes';
import { blankGame, letterOf, newGame, seededGame } from './support';

function deal(game: Game, count: i32): string {
  let letters = '';
  while (count-- > 0) letters += letterOf(dequeue(game));
  return letters;
}

/** Each of `cells` counts that are used must be within 15% of `mean`. */
function expectEven(counts: i32[], cells: i32, mean: i32): void {
  let even = 0;
  for (let index = 0; index < counts.length; index++) {
    if (abs(counts[index] - mean) * 100 <= 15 * mean) even++;
  }
  expect(even).toBe(cells);
}

function countEntries(game: Game, draws: i32): i32[] {
  const counts = new Array<i32>(32);
  while (draws-- > 0) counts[dequeue(game) & SHAPE_MASK]++;
  return counts;
}

describe('dealing', () => {
  it('gives all seven in each bag, each as likely in each place', () => {
    const game = blankGame('marathon');
    const counts = new Array<i32>(7 * 8);
    let wholeBags = 0;
    for (let bag = 0; bag < 7000; bag++) {
      let kinds = 0;
      for (let place = 0; place < 7; place++) {
        const kind = dequeue(game) & KIND_MASK;
        kinds |= 1 << kind;
        counts[8 * place + kind]++;
      }
      if (kinds == 0xfe) wholeBags++;
    }
    expect(wholeBags).toBe(7000);
    expectEven(counts, 49, 1000);
  });

  it('gives each of the 28 entries alike in pico, and the 7 first in classic', () => {
    expectEven(countEntries(blankGame('pico'), 28_000), 28, 1000);
    expectEven(countEntries(blankGame('classic'), 7000).slice(0, 8), 7, 1000);
  });

  it('never lies in the preview', () => {
    const game = seededGame('pico', 9);
    for (let turn = 0; turn < 40; turn++) {
      const last = game.queue[PREVIEW_COUNT - 1];
      deal(game, PREVIEW_COUNT - 1);
      expect(dequeue(game)).toBe(last);
    }
  });

  it("follows a given queue with the seed's own sequence", () => {
    const own = deal(blankGame('marathon'), 14);
    expect(deal(newGame('marathon', 'OOO'), 16)).toBe('OO' + own);
  });

  it('deals the same pieces with rubble as without', () => {
    const plain = deal(seededGame('sprint', 4), 21);
    expect(deal(seededGame('dig', 4), 21)).toBe(plain);
  });

  it('lays ten rows of rubble with one hole each, never in the same column twice running', () => {
    for (let seed: u32 = 0; seed < 50; seed++) {
      const field = seededGame('dig', seed).field;
      expect(field.occupiedRows()).toBe(0x3ff << (FIELD_ROWS - 10));
      let lastHoles = 0;
      for (let y = FIELD_ROWS - 10; y < FIELD_ROWS; y++) {
        let holes = 0;
        for (let x = 0; x < 10; x++) if (!field.isSolid(x, y)) holes |= 1 << x;
        expect(popcnt(holes)).toBe(1);
        expect(holes).not.toBe(lastHoles);
        lastHoles = holes;
      }
    }
  });
});
