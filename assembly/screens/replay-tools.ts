// What a paused replay adds to the play screen.
import { Game } from '../engine/game';
import { CELLS_IN_PIECE, ROTATION_MASK } from '../engine/shapes';
import { playhead } from '../replay/playhead';
import { Tool, viewer } from '../replay/viewer';
import { sayValue } from '../video/phrase';
import { ROW, put, tileOf, tilesAt } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';
import { layoutOf } from './layout';
import { Well } from './well';

export const TOOLS_WIDTH = 12;

/** Marks the piece that has just locked, as far as its cells are still where it left them. */
function markLastPiece(well: Well, game: Game): void {
  const shape = game.shapeOf(game.events.lockPiece);
  for (let cell = 0; cell < CELLS_IN_PIECE; cell++) {
    const x = game.events.lockX + shape.column(cell);
    const y = game.events.lockY + shape.row(cell);
    if (<i32>game.field.row(y)[x] != (game.events.lockPiece & ~ROTATION_MASK)) continue;
    tilesAt(well.place + y * ROW)[x] = tileOf(ink('warning') | glyph('outline'));
  }
}

export function drawReplayTools(well: Well, game: Game): void {
  let place = layoutOf(game).replayTools;
  for (let tool = Tool.Time; tool < Tool.Count; tool++, place += ROW) {
    const isChosen = tool == viewer.tool;
    sayValue(text('TIME|PIECE|FAULT|PLAY ON'), tool);
    show(place, TOOLS_WIDTH, (isChosen ? ink('news') : ink('bar')) | CENTRED | WIDE);
    if (!isChosen) continue;
    put(place, ink('news') | (tool == Tool.PlayOn ? glyph('cursor') : glyph('back-cursor')));
    if (tool != Tool.PlayOn) put(place + TOOLS_WIDTH - 1, ink('news') | glyph('cursor'));
  }
  if (playhead.waste != 0) markLastPiece(well, game);
}
