import { setActions } from '../../assembly/engine/controls';
import { Action } from '../../assembly/engine/game';
import { Rule } from '../../assembly/engine/mode';
import { Revision } from '../../assembly/engine/options';
import { POSITION_BYTES, Position } from '../../assembly/engine/position';
import { returnTo, useLatestRevision } from '../../assembly/engine/setup';
import { blankGame, fieldText, letterOf, newGame, tap } from './support';

describe("a game's parts", () => {
  it('go back to a position with its field, queue and score, while the clock and keys go on', () => {
    const game = newGame('zen', 'OTI', ['####..####']);
    const kept = changetype<Position>(memory.data(POSITION_BYTES, 4));
    kept.copy(game.position);
    tap(game, [Action.HardDrop, Action.Hold]);
    setActions(game, Action.Left);
    returnTo(game, kept);
    const position = game.position;
    expect(fieldText(game)).toBe('####..####');
    expect(letterOf(game.piece) + letterOf(position.queue[0])).toBe('OT');
    expect(position.score + position.heldPiece).toBe(0);
    expect(`${game.elapsedMs},${game.actions}`).toBe(`260,${Action.Left}`);
  });

  it('keep the options, the mode and the handling for a new round', () => {
    const game = newGame('versus', 'O');
    tap(game, [Action.HardDrop]);
    game.clearPlay();
    expect(game.elapsedMs + game.position.pieces + game.events.kinds).toBe(0);
    expect(`${game.options.seed},${game.mode.id},${game.handling.clearMs}`).toBe('1,128,200');
  });

  it('take the corrected rules when an old game is played on as a new one', () => {
    const game = blankGame('retro', 0, 1, Revision.EarlyMoves);
    expect(game.mode.has(Rule.Corrections)).toBe(false);
    useLatestRevision(game);
    expect(game.mode.rules).toBe(Rule.ConsoleCorrections);
  });
});
