import { setActions } from '../../assembly/engine/controls';
import { Action, Game } from '../../assembly/engine/game';
import { fieldText, flick, newGame, runFor, sink, tap } from './support';

const PRESSES = [
  Action.Left,
  Action.Right,
  Action.TurnRight,
  Action.TurnLeft,
  Action.Left,
  Action.Right,
];
const FIRST_HELD = 4;

/** Plays the sequence of presses that `code` spells in base 6, and drops the piece. */
function play(letter: string, length: i32, code: i32): Game {
  const game = newGame('zen', letter);
  for (; length > 0; length--, code /= 6) {
    setActions(game, PRESSES[code % 6]);
    if (code % 6 >= FIRST_HELD) runFor(game, 600);
    setActions(game, 0);
  }
  flick(game, Action.HardDrop);
  return game;
}

describe('finesse', () => {
  it('counts the presses beyond the fewest that reach each place of each piece', () => {
    const places = [34, 34, 34, 17, 17, 9, 17];
    for (let kind = 0; kind < 7; kind++) {
      const fewest = new Map<string, i32>();
      let misjudged = 0;
      for (let length = 0, codes = 1; length <= 4; length++, codes *= 6) {
        for (let code = 0; code < codes; code++) {
          const game = play('TLJZSOI'.charAt(kind), length, code);
          let place = '';
          for (let x = 0; x < 10; x++) place += (game.field.columns[x] >> 19).toString(16);
          if (!fewest.has(place)) fewest.set(place, length);
          if (game.position.finesseFaults != length - fewest.get(place)) misjudged++;
        }
      }
      expect(fewest.size).toBe(places[kind]);
      expect(misjudged).toBe(0);
    }
  });

  it('counts a held key once, however the system repeats it', () => {
    const game = newGame('marathon', 'O');
    for (let presses = 0; presses < 12; presses++) {
      setActions(game, presses < 2 ? Action.Left : Action.Left | Action.Repeated);
      setActions(game, 0);
    }
    flick(game, Action.HardDrop);
    expect(fieldText(game)).toBe('OO........ OO........');
    expect(game.position.finesseFaults).toBe(0);
    expect(game.position.keys).toBe(3);
  });

  it('counts a half turn as one press', () => {
    const game = newGame('marathon', 'T');
    tap(game, [Action.TurnHalf]);
    expect(game.presses).toBe(1);
    tap(game, [Action.HardDrop]);
    expect(fieldText(game)).toBe('...TTT.... ....T.....');
    expect(game.position.finesseFaults).toBe(0);
  });

  it('does not judge a tuck', () => {
    const game = newGame('marathon', 'O', ['....#.....', '..........', '..........']);
    tap(game, [Action.Right]);
    sink(game);
    tap(game, [Action.Left, Action.HardDrop]);
    expect(fieldText(game)).toBe('....#..... ....OO.... ....OO....');
    expect(game.position.finesseFaults).toBe(0);
  });

  it('does not judge the classic table', () => {
    const game = newGame('classic', 'O');
    tap(game, [Action.Left, Action.Right, Action.HardDrop]);
    expect(game.position.finesseFaults).toBe(0);
  });
});
