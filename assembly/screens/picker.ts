import { KEY_CHOOSE } from '../interface';
import { Rule } from '../engine/mode';
import { MODES, modeAt } from '../engine/modes';
import { bestOf } from '../state/best';
import { menu } from '../state/menu';
import { lineInGroup } from '../state/picker';
import { record } from '../state/progress';
import { say, sayValue } from '../video/phrase';
import { ROW, drawMosaic, drawBox, put } from '../video/screen';
import { CENTRED, WIDE, print, show } from '../video/writing';
import { sayPress } from './controls';
import { FOOT_PLACE, drawHint, showChoice, showHeading } from './menu';
import { sayStanding } from './scores';
import { sayRival } from './versus';

export const GROUP_ROW = 5;
export const FIRST_LINE_ROW = 8;
export const LINE_PITCH = 2;
export const LIST_WIDTH = 22;
const LINES_SHOWN = 6;
const PICTURE_PLACE = 7 * ROW + 26;
const PICTURE_WIDTH = 20;

/** A long group scrolls, to keep the chosen mode in sight. */
export function firstLineShown(): i32 {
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

export function drawPicker(): void {
  const mode = modeAt(menu.browsed);
  say(mode.name);
  showHeading();
  drawList();
  drawBox(PICTURE_PLACE, PICTURE_WIDTH, 7);
  drawMosaic(PICTURE_PLACE + ROW + PICTURE_WIDTH / 2, mode.picture);

  const best = bestOf(mode);
  print(text('BEST'), PICTURE_PLACE + 8 * ROW, PICTURE_WIDTH, ink('label') | WIDE | CENTRED);
  if (mode.has(Rule.Attacks) && record.bestBeaten != 0) sayRival(record.bestBeaten);
  else if (best.count != 0) sayStanding(mode, best.standings[0]);
  else say(text('NONE YET'));
  show(PICTURE_PLACE + 9 * ROW, PICTURE_WIDTH, ink('accent') | WIDE | CENTRED);

  sayPress(KEY_CHOOSE, text(' TO CHOOSE'));
  show(FOOT_PLACE, ROW, ink('bar') | CENTRED | WIDE);
  drawHint(mode.description);
}
