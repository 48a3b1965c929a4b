import { ACTION_SOFT_DROP, COMMAND_STAY_AWAKE, TAP_HALF_MS } from '../../../assembly/interface.js';
import { Picomino } from '../picomino.js';
import type { Report } from '../records.js';
import { MAX_GAME_MS, type Step, TOO_LONG } from './keys.js';
import type { Scenario } from './parse.js';
import { ScenarioError } from './sections.js';

export interface Result extends Pick<
  Report,
  'score' | 'lines' | 'level' | 'pieces' | 'field' | 'piece' | 'hold' | 'lastLock'
> {
  readonly over: boolean;
  /** Only in a mode with attacks. */
  readonly sent?: number;
  readonly waiting?: number;
  /** Only with a goal. */
  readonly solved?: boolean;
}

/** Sees the game at its start, and after each key and each timer. */
export type Watcher = (game: Picomino) => void;

class Performer {
  constructor(
    private readonly game: Picomino,
    private readonly watch: Watcher | undefined,
  ) {}

  perform(step: Step): void {
    const { held } = this.game;
    switch (step.kind) {
      case 'press':
        return this.after(0, held | step.action);
      case 'release':
        return this.after(0, held & ~step.action);
      case 'wait':
        return this.after(step.ms, held);
      case 'tap':
        this.after(0, held | step.action);
        this.after(TAP_HALF_MS, held & ~step.action);
        this.after(TAP_HALF_MS, held & ~step.action);
        return this.awaitPiece();
      case 'sink':
        return this.sink();
    }
  }

  /** Lets time pass, and then holds these actions. */
  private after(ms: number, held: number): void {
    const { game, watch } = this;
    const untilMs = game.nowMs + ms;
    while (watch && game.deadlineMs < untilMs) {
      game.update(game.deadlineMs);
      watch(game);
    }
    game.update(untilMs, held);
    watch?.(game);
  }

  private runWhile(goesOn: (report: Report) => boolean): void {
    const { game } = this;
    while (goesOn(game.report()) && game.deadlineMs < Infinity) {
      this.after(game.deadlineMs - game.nowMs, game.held);
    }
  }

  private awaitPiece(): void {
    this.runWhile(({ phase }) => phase === 'clearing');
  }

  /** Where soft drop locks a piece as it lands, the next one is spared. */
  private sink(): void {
    const { held } = this.game;
    const { pieces } = this.game.report();
    this.after(0, held | ACTION_SOFT_DROP);
    this.runWhile(
      (now) => now.pieces === pieces && (now.piece ? now.clearance > 0 : now.phase === 'clearing'),
    );
    this.after(0, held);
    this.awaitPiece();
  }
}

function resultOf(game: Picomino, { request }: Scenario): Result {
  const { score, lines, level, pieces, phase, field, piece, hold, lastLock } = game.report();
  const { sent, waiting } = game.details();
  const over = phase === 'lost' || phase === 'won';
  const hasAttacks = game.modes.some((mode) => mode.name === request.mode && mode.hasAttacks);
  return {
    ...{ score, lines, level, pieces, over, field, piece, hold, lastLock },
    ...(hasAttacks && { sent, waiting }),
    ...(request.goal && { solved: phase === 'won' }),
  };
}

export function playSteps(game: Picomino, steps: readonly Step[], watch?: Watcher): void {
  const performer = new Performer(game, watch);
  for (const step of steps) {
    performer.perform(step);
    if (game.nowMs > MAX_GAME_MS) throw new ScenarioError(step.line, TOO_LONG);
  }
}

/** Plays on a module of its own, so with the default settings. Throws a ScenarioError. */
export function playScenario(
  module: WebAssembly.Module,
  scenario: Scenario,
  watch?: Watcher,
): Result {
  const game = new Picomino(module, { ownTape: true });
  game.command(COMMAND_STAY_AWAKE);
  game.start({ ...scenario.request, lesson: undefined });
  watch?.(game);
  playSteps(game, scenario.steps, watch);
  return resultOf(game, scenario);
}
