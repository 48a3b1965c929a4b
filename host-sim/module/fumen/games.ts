// Scenarios and replays as fumen strings.
import { COMMAND_SEEK } from '../../../assembly/interface.js';
import type { Picomino } from '../picomino.js';
import { type Report, modeOf } from '../records.js';
import type { Scenario } from '../scenario/parse.js';
import { playScenario } from '../scenario/play.js';
import { FUMEN_WIDTH, type Position } from './read.js';
import { type Move, movesAsFumen, positionAsFumen } from './write.js';

function checkWidth(game: Picomino): void {
  const { mode, rules } = game.report();
  const width = modeOf(game.modes, { mode, rules })?.width;
  if (width === FUMEN_WIDTH) return;
  throw new Error(
    `a fumen is ${FUMEN_WIDTH} wide, so it cannot hold ${mode}, which is ${width} wide`,
  );
}

/** Rows that are clearing count as gone. */
function positionOf(game: Picomino): Position {
  const { field, piece, hold, phase } = game.report();
  const isOver = phase === 'lost' || phase === 'won';
  return {
    field: field.filter((row) => row.includes('.')),
    queue: isOver ? '' : (piece?.kind ?? '') + game.details().next,
    hold: hold === null || isOver ? undefined : hold,
  };
}

/** Gathers the moves of a game that it is shown at least once between any two locks. */
class MoveList {
  readonly moves: Move[] = [];
  private field: readonly string[] = [];
  private piecesAtStart: number | undefined;

  watch(game: Picomino): Report {
    const report = game.wholeMatch();
    const { pieces, field, lastPlace } = report;
    const count = pieces - (this.piecesAtStart ??= pieces);
    // Undo takes moves back.
    this.moves.splice(Math.max(count, 0));
    const piece = count > this.moves.length ? lastPlace : null;
    if (piece) this.moves.push({ field: this.field, piece });
    this.field = field.filter((row) => row.includes('.'));
    return report;
  }
}

export class PastTheEnd extends Error {
  constructor(readonly endMs: number) {
    super('that time is past the end');
  }
}

/** A page for each piece that the keys lock; or, with `atMs` or no such piece, one position. */
export function scenarioAsFumen(
  module: WebAssembly.Module,
  scenario: Scenario,
  atMs?: number,
): string {
  const list = new MoveList();
  let position: Position = { field: [], queue: '' };
  let endMs: number | undefined;
  playScenario(module, scenario, (game) => {
    if (endMs === undefined) checkWidth(game);
    if (endMs === undefined || game.nowMs <= (atMs ?? -1)) position = positionOf(game);
    endMs = game.nowMs;
    list.watch(game);
  });
  if (atMs !== undefined) {
    if (atMs > (endMs ?? 0)) throw new PastTheEnd(endMs ?? 0);
    return positionAsFumen(position);
  }
  const { queue = '', hold } = scenario.request;
  if (list.moves.length === 0)
    return positionAsFumen({ ...position, queue: queue || position.queue });
  // A quiz must account for every page, so one that the seed's pieces would follow is left out.
  const left = [...queue, hold];
  const isWhole = list.moves.every(({ piece }) => {
    const place = left.indexOf(piece.kind);
    return place >= 0 && left.splice(place, 1);
  });
  return movesAsFumen(list.moves, isWhole ? { queue, hold } : undefined);
}

/** The same, for the replay that `game` has just begun to play. `onProgress` hears a share from 0 to 1. */
export function replayAsFumen(
  game: Picomino,
  atMs?: number,
  onProgress?: (share: number) => void,
): string {
  checkWidth(game);
  if (atMs !== undefined) {
    const { replayMs } = game.report();
    if (atMs > replayMs) throw new PastTheEnd(replayMs);
    game.command(COMMAND_SEEK, atMs);
    return positionAsFumen(positionOf(game));
  }
  const start = positionOf(game);
  const list = new MoveList();
  list.watch(game);
  for (let isOver = false; !isOver && game.deadlineMs < Infinity;) {
    game.update(game.deadlineMs);
    const { verdict, replayAtMs, replayMs } = list.watch(game);
    onProgress?.(replayAtMs / replayMs);
    isOver = verdict !== null;
  }
  return list.moves.length === 0 ? positionAsFumen(start) : movesAsFumen(list.moves);
}
