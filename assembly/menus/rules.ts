// The rules of `custom`, beside the field that they make.
import { Gravity } from '../engine/gravity';
import { Mode } from '../engine/modes';
import { Kind } from '../engine/shapes';
import { stepSet } from '../save/ready-rules';
import { Setting, chosenMode } from '../save/settings';
import { writeSave } from '../save/write';
import { menu } from '../ui/menu';
import { keysOfClick, stepHeldSetting } from '../ui/menu-keys';
import { drawHeading, drawHint, drawItems } from '../ui/menu-page';
import { Does } from '../ui/pages';
import { inkOfKind } from '../ui/palette';
import { ROW, cells, fillCells, put } from '../video/screen';

const LIST_MIDDLE = 15;
const FIELD_MIDDLE = 39;
/** The row under the field, whose blocks are half-size: two rows of them to a cell. */
const FLOOR_ROW = 18;
/** The holes of a game's rubble are random. These only look so. */
const HOLE_STRIDE = 7;

/** `y` counts up from the floor. */
function drawBlock(floor: i32, x: i32, y: i32, paint: i32): void {
  const place = floor - ((y >> 1) + 1) * ROW + x;
  put(place, paint | (cells[place] & glyph('both')) | (glyph('lower') >> (y & 1)));
}

/** A T, where a game's first piece would be. */
function drawFirstPiece(mode: Mode, floor: i32, height: i32): void {
  let mask = <i32>mode.rotation.masks[Kind.T];
  while (!(mask & 0xf)) mask >>= 4;
  const bottom = mode.gravity == Gravity.Grounded ? mode.rubbleRows : height;
  const right = (mode.width >> 1) + 1;
  for (; mask != 0; mask &= mask - 1) {
    drawBlock(floor, right - (ctz(mask) & 3), bottom + (ctz(mask) >> 2), inkOfKind(Kind.T));
  }
}

function drawField(mode: Mode): void {
  const height = mode.height - mode.hiddenRows;
  const wallRows = (height + 1) >> 1;
  const floor = FLOOR_ROW * ROW + FIELD_MIDDLE - (mode.width >> 1);
  const top = floor - wallRows * ROW;
  fillCells(top - 1, wallRows, ROW, ink('wall') | glyph('left-wall'));
  fillCells(top + mode.width, wallRows, ROW, ink('wall') | glyph('right-wall'));
  fillCells(floor, mode.width, 1, ink('wall') | glyph('flat-upper'));
  for (let y = 0; y < mode.rubbleRows; y++) {
    const hole = ((y * y + y + 1) * HOLE_STRIDE + y) % mode.width;
    for (let x = 0; x < mode.width; x++) if (x != hole) drawBlock(floor, x, y, ink('rubble'));
  }
  drawFirstPiece(mode, floor, height);
}

@unmanaged
class RulesScene {
  step(direction: i32): void {
    if (menu.item.does == Does.ReadySet) stepSet(direction);
    else stepHeldSetting(Setting.FirstRule + menu.item.argument, direction);
    writeSave();
  }

  keysAt(place: i32): i32 {
    return keysOfClick(place, LIST_MIDDLE);
  }

  draw(): void {
    drawHeading(menu.facts.heading);
    drawItems(LIST_MIDDLE);
    drawField(chosenMode());
    drawHint(menu.item.hint);
  }
}

export const rulesScene = changetype<RulesScene>(0);
