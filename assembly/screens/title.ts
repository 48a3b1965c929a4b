import { KEY_CHOOSE } from '../interface';
import { menu } from '../state/menu';
import { Does, Needs } from '../state/pages';
import { Setting, chosenMode, settings } from '../state/settings';
import { say } from '../video/phrase';
import { ROW, drawMosaic, put } from '../video/screen';
import { CENTRED, WIDE, print, show, showBig } from '../video/writing';
import { sayPress } from './controls';
import { sayRecord, saySuggestion } from './match-results';
import { FOOT_PLACE, SCREEN_MIDDLE, drawItems, drawNotice } from './menu';

export const NAME_ROW = 5;
const DESCRIPTION_PLACE = (NAME_ROW + 4) * ROW;

export function drawTitle(): void {
  const mode = chosenMode();
  const isOnPlay = menu.item.does == Does.Play;
  drawMosaic(SCREEN_MIDDLE, art('logo'));
  say(mode.name);
  showBig(NAME_ROW * ROW + 3, ROW - 6, ink('accent') | CENTRED);
  if (isOnPlay) {
    put((NAME_ROW + 1) * ROW + 1, ink('label') | glyph('back-cursor'));
    put((NAME_ROW + 2) * ROW - 2, ink('label') | glyph('cursor'));
  }
  print(mode.description, DESCRIPTION_PLACE, ROW, CENTRED);
  drawNotice(DESCRIPTION_PLACE);
  drawItems(SCREEN_MIDDLE);

  if (isOnPlay) {
    sayPress(KEY_CHOOSE, text(' TO PLAY'));
  } else if (menu.item.needs == Needs.Opponent) {
    sayRecord(settings[Setting.Grade]);
    say(text('    '));
    saySuggestion();
  } else {
    say(menu.item.hint);
  }
  show(FOOT_PLACE, ROW, ink('bar') | CENTRED | WIDE);
}
