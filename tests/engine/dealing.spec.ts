import { FIELD_ROWS, NEXT_COUNT } from '../../assembly/interface';
import { Game } from '../../assembly/engine/game';
import { dequeue } from '../../assembly/engine/queue';
import { KIND_MASK, SHAPE_MASK } from '../../assembly/engine/shapes';
import { blankGame, deal, kindOf, newGame, seededGame } from './support';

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

  it('repeats a piece once in 28 in retro', () => {
    const letters = deal(blankGame('retro', 0), 28_000);
    let repeats = 0;
    for (let index = 1; index < letters.length; index++) {
      if (letters.charCodeAt(index) == letters.charCodeAt(index - 1)) repeats++;
    }
    expectEven([repeats], 1, 1000);
    expectEven(countEntries(blankGame('retro', 0), 7000).slice(0, 8), 7, 1000);
  });

  it('gives one of the last four in master only after four such draws', () => {
    const letters = deal(blankGame('master', 0), 10_000);
    let recent = 0;
    let chances: f64 = 0;
    for (let index = 4; index < letters.length; index++) {
      const lastFour = letters.slice(index - 4, index);
      let kinds: f64 = 0;
      for (let kind = 0; kind < 7; kind++) if (lastFour.includes('TLJZSOI'.charAt(kind))) kinds++;
      chances += Math.pow(kinds / 7, 4);
      if (lastFour.includes(letters.charAt(index))) recent++;
    }
    expectEven([recent], 1, <i32>chances);
  });

  it('never starts master with S, Z or O, and at first counts Z as recent', () => {
    const firsts = new Array<i32>(8);
    let secondZs = 0;
    for (let seed: u32 = 0; seed < 2000; seed++) {
      const letters = deal(blankGame('master', 0, seed), 2);
      firsts[kindOf(letters.charAt(0))]++;
      if (letters.charAt(1) == 'Z') secondZs++;
    }
    expectEven(firsts, 4, 500);
    expect(firsts[kindOf('S')] + firsts[kindOf('Z')] + firsts[kindOf('O')]).toBe(0);
    expect(secondZs).toBeLessThan(20);
  });

  it('never lies in the preview', () => {
    const game = seededGame('pico', 9);
    for (let turn = 0; turn < 40; turn++) {
      const last = game.position.queue[NEXT_COUNT - 1];
      deal(game, NEXT_COUNT - 1);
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
