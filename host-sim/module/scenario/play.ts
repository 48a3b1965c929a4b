import { ACTION_SOFT_DROP, COMMAND_STAY_AWAKE } from '../../../assembly/interface.js';
import { Picomino } from '../picomino.js';
import type { Report } from '../records.js';
import { MAX_GAME_MS, type Step, TAP_HALF_MS, TOO_LONG } from './keys.js';
import type { Scenario } from './parse.js';
import { ScenarioError } from './sections.js';

export type Result = { readonly over: boolean } & Pick<
  Report,
  'score' | 'lines' | 'level' | 'pieces' | 'field' | 'piece' | 'hold' | 'lastLock'
>;

function runWhile(game: Picomino, goesOn: (report: Report) => boolean): void {
  while (goesOn(game.report())) game.update(game.deadlineMs);
}

function perform(game: Picomino, step: Step): void {
  const { nowMs, held } = game;
  switch (step.kind) {
    case 'press':
      return game.update(nowMs, held | step.action);
    case 'release':
      return game.update(nowMs, held & ~step.action);
    case 'wait':
      return game.update(nowMs + step.ms);
    case 'tap':
      game.update(nowMs, held | step.action);
      game.update(nowMs + TAP_HALF_MS, held & ~step.action);
      game.update(nowMs + 2 * TAP_HALF_MS);
      return runWhile(game, ({ phase }) => phase === 'clearing');
    case 'sink':
      game.update(nowMs, held | ACTION_SOFT_DROP);
      runWhile(
        game,
        (now) => now.phase === 'clearing' || (now.piece !== null && now.clearance > 0),
      );
      return game.update(game.nowMs, held);
  }
}

/** Plays on a module of its own, so with the default settings. Throws a ScenarioError. */
export function playScenario(module: WebAssembly.Module, scenario: Scenario): Result {
  const game = new Picomino(module, { ownTape: true });
  game.command(COMMAND_STAY_AWAKE);
  game.start(scenario.request);
  for (const step of scenario.steps) {
    perform(game, step);
    if (game.nowMs > MAX_GAME_MS) throw new ScenarioError(step.line, TOO_LONG);
  }
  const { score, lines, level, pieces, phase, field, piece, hold, lastLock } = game.report();
  const over = phase === 'lost' || phase === 'won';
  return { score, lines, level, pieces, over, field, piece, hold, lastLock };
}
