import { BUTTON_LEFT, BUTTON_RIGHT, KEY_CHOOSE } from '../interface';
import { Caller, contact } from '../cable/contact';
import { Rule } from '../engine/mode';
import { Mode } from '../engine/modes';
import { NO_NAME } from '../match/name';
import { Setting, chosenMode, chosenName, settings, stepSetting } from '../save/settings';
import { chosenLevel, stepLevel } from '../save/start-levels';
import { writeSave } from '../save/write';
import { Activity } from '../session/facts';
import { start } from '../session/flow';
import { request } from '../session/request';
import { coach } from '../ui/coach';
import { sayPress } from '../ui/key-names';
import { sayRecord, saySuggestion } from '../ui/match-figures';
import { menu } from '../ui/menu';
import { keysOfClick } from '../ui/menu-keys';
import { SCREEN_MIDDLE, drawItems, drawNotice, showFoot } from '../ui/menu-page';
import { Does, Needs, Page } from '../ui/pages';
import { showParagraph } from '../ui/paragraph';
import { sayName } from '../ui/versus';
import { say, sayValue } from '../video/phrase';
import { ROW, drawMosaic, put } from '../video/screen';
import { BIG_ROWS, CENTRED, WIDE, show, showBig } from '../video/writing';

const NAME_ROW = 4;
const DESCRIPTION_PLACE = (NAME_ROW + 4) * ROW;
const DESCRIPTION_ROWS = 2;
/** A click this near an edge, beside the mode's name, is on an arrow. */
const ARROW_WIDTH = 5;

/** Or something more pressing. */
function drawDescription(mode: Mode): void {
  const look = ink('label') | CENTRED | WIDE;
  if (contact.caller != Caller.Nobody) {
    sayValue(text('A RIVAL WAITS IN DUEL|A RIVAL WAITS: PLAY!'), i32(mode.has(Rule.Duel)));
    show(DESCRIPTION_PLACE, ROW, ink('news') | CENTRED | WIDE);
  } else if (menu.item.needs == Needs.Opponent) {
    sayRecord(settings[Setting.Grade]);
    show(DESCRIPTION_PLACE, ROW, look);
  } else {
    showParagraph(mode.description, DESCRIPTION_PLACE + 1, ROW - 2, DESCRIPTION_ROWS, look);
  }
}

export function askForChosenMode(): void {
  request.ask(Activity.Ranked, settings[Setting.Mode], chosenLevel(), 0);
}

@unmanaged
class TitleScene {
  offers(): Needs {
    const mode = chosenMode();
    return (
      (mode.menuLevels > 1 ? Needs.Levels : 0) |
      (mode.has(Rule.Duel) ? 0 : Needs.Seed) |
      (mode.has(Rule.Custom) ? Needs.Rules : 0) |
      (mode.has(Rule.Attacks) && !mode.has(Rule.Duel) ? Needs.Opponent : 0)
    );
  }

  choose(): void {
    if (menu.item.does == Does.Name) return menu.open(Page.Name);
    askForChosenMode();
    start(true);
    coach.begin();
  }

  step(direction: i32): void {
    const item = menu.item;
    if (item.does == Does.Level) stepLevel(direction);
    else stepSetting(item.does == Does.Play ? Setting.Mode : item.argument, direction);
    writeSave();
  }

  back(): void {
    // Nothing lies behind the title.
  }

  keysAt(place: i32): i32 {
    if (<u32>(place / ROW - NAME_ROW) >= <u32>BIG_ROWS) return keysOfClick(place, SCREEN_MIDDLE);
    const column = place % ROW;
    const isOnPlay = menu.item.does == Does.Play;
    if (isOnPlay && column < ARROW_WIDTH) return BUTTON_LEFT;
    if (isOnPlay && column >= ROW - ARROW_WIDTH) return BUTTON_RIGHT;
    menu.open(Page.Picker);
    return 0;
  }

  draw(): void {
    const mode = chosenMode();
    const isOnPlay = menu.item.does == Does.Play;
    drawMosaic(SCREEN_MIDDLE, art('logo'));
    say(mode.name);
    showBig(NAME_ROW * ROW + 3, ROW - 6, ink('accent') | CENTRED);
    if (isOnPlay) {
      put((NAME_ROW + 1) * ROW + 1, ink('label') | glyph('back-cursor'));
      put((NAME_ROW + 2) * ROW - 2, ink('label') | glyph('cursor'));
    }
    drawDescription(mode);
    drawNotice(DESCRIPTION_PLACE + (DESCRIPTION_ROWS - 1) * ROW);
    drawItems(SCREEN_MIDDLE);

    if (isOnPlay) {
      sayName(chosenName(), text(''));
      if (chosenName() != NO_NAME) say(text(': '));
      sayPress(KEY_CHOOSE, text(' TO PLAY'));
    } else if (menu.item.needs == Needs.Opponent) {
      saySuggestion();
    } else {
      say(menu.item.hint);
    }
    showFoot();
  }
}

export const titleScene = changetype<TitleScene>(0);
