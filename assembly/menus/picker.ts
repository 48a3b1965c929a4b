// Choosing a mode: up and down go through all of them, left and right from group to group.
import { BUTTON_A, BUTTON_B, BUTTON_LEFT, BUTTON_RIGHT, KEY_CHOOSE } from '../interface';
import { Rule } from '../engine/mode';
import { MODES, modeAt } from '../engine/modes';
import { bestOf } from '../save/best';
import { duelRecord, record } from '../save/progress';
import { Setting, settings } from '../save/settings';
import { writeSave } from '../save/write';
import { sayPress } from '../ui/key-names';
import { menu } from '../ui/menu';
import { SIDEWAYS, directionOf } from '../ui/menu-keys';
import { LINE_PITCH, drawHeading, drawHint, showChoice, showFoot } from '../ui/menu-page';
import { Page } from '../ui/pages';
import { stage } from '../ui/stage';
import { sayRival } from '../ui/versus';
import { say, sayValue } from '../video/phrase';
import { ROW, drawBox, drawMosaic, put } from '../video/screen';
import { CENTRED, WIDE, print, show } from '../video/writing';
import { inNeighbouringGroup, lineInGroup, neighbourOf } from './mode-order';
import { sayStanding } from './scores';

const GROUP_ROW = 5;
const FIRST_LINE_ROW = 8;
const LIST_WIDTH = 22;
const LINES_SHOWN = 6;
const PICTURE_PLACE = 7 * ROW + 26;
const PICTURE_WIDTH = 20;

/** A long group scrolls, to keep the chosen mode in sight. */
function firstLineShown(): i32 {
  return max(lineInGroup(menu.browsed) - LINES_SHOWN + 1, 0);
}

function drawList(): void {
  const group = modeAt(menu.browsed).group;
  sayValue(text('ENDURE|RACE|BATTLE|RELAX|OLD RULES'), group);
  show(GROUP_ROW * ROW + 2, LIST_WIDTH, ink('label') | WIDE | CENTRED);
  put(GROUP_ROW * ROW + 1, ink('label') | glyph('back-cursor'));
  put(GROUP_ROW * ROW + 2 + LIST_WIDTH, ink('label') | glyph('cursor'));
  for (let place = 0; place < MODES.count; place++) {
    const line = lineInGroup(place) - firstLineShown();
    if (modeAt(place).group != group || <u32>line >= <u32>LINES_SHOWN) continue;
    say(modeAt(place).name);
    showChoice((FIRST_LINE_ROW + line * LINE_PITCH) * ROW + 2, LIST_WIDTH, place == menu.browsed);
  }
}

/** The title's cursor goes back to PLAY, so that one more press starts the game. */
function choose(): void {
  settings[Setting.Mode] = menu.browsed;
  writeSave();
  menu.open(Page.Title);
}

@unmanaged
class PickerScene {
  steer(keys: i32): void {
    const sideways = keys & SIDEWAYS;
    if (keys & BUTTON_A) choose();
    else if (keys & BUTTON_B) menu.returnToParent();
    else if (sideways) menu.browsed = inNeighbouringGroup(menu.browsed, directionOf(sideways));
    else menu.browsed = neighbourOf(menu.browsed, directionOf(keys));
  }

  /** A click on a name shows its mode, and one anywhere else but on the group chooses that. */
  keysAt(place: i32): i32 {
    const row = place / ROW;
    const column = place % ROW;
    if (row == GROUP_ROW) return column <= LIST_WIDTH / 2 + 1 ? BUTTON_LEFT : BUTTON_RIGHT;
    if (row < FIRST_LINE_ROW || column > LIST_WIDTH) return BUTTON_A;
    const line = firstLineShown() + (row - FIRST_LINE_ROW) / LINE_PITCH;
    const group = modeAt(menu.browsed).group;
    for (let mode = 0; mode < MODES.count; mode++) {
      if (modeAt(mode).group != group || lineInGroup(mode) != line || mode == menu.browsed)
        continue;
      menu.browsed = mode;
      stage.needsRedraw = 1;
      return 0;
    }
    return BUTTON_A;
  }

  draw(): void {
    const mode = modeAt(menu.browsed);
    drawHeading(mode.name);
    drawList();
    drawBox(PICTURE_PLACE, PICTURE_WIDTH, 7);
    drawMosaic(PICTURE_PLACE + ROW + PICTURE_WIDTH / 2, mode.picture);

    const best = bestOf(mode);
    print(text('BEST'), PICTURE_PLACE + 8 * ROW, PICTURE_WIDTH, ink('label') | WIDE | CENTRED);
    if (mode.has(Rule.Duel)) sayValue(text('NONE YET|# WON'), duelRecord.wins);
    else if (mode.has(Rule.Attacks) && record.bestBeaten != 0) sayRival(record.bestBeaten);
    else if (best.count != 0) sayStanding(mode, best.standings[0]);
    else sayValue(text('NONE YET|NOT RANKED'), i32(mode.has(Rule.Custom)));
    show(PICTURE_PLACE + 9 * ROW, PICTURE_WIDTH, ink('accent') | WIDE | CENTRED);

    sayPress(KEY_CHOOSE, text(' TO CHOOSE'));
    showFoot();
    drawHint(mode.description);
  }
}

export const pickerScene = changetype<PickerScene>(0);
