// Where in the menus the player is.
import * as abi from '../interface';
import { Phase } from '../engine/game';
import { Rule } from '../engine/mode';
import { modeAt } from '../engine/modes';
import { Port } from '../memory/ports';
import { Table } from '../memory/table';
import { bestOf } from './best';
import { BINDABLE_BUTTONS } from './bindings';
import { history } from './history';
import { host } from './host';
import { Activity, lesson } from './lesson';
import { shownMatch } from './match';
import { Item, Needs, PAGES, Page, PageFacts } from './pages';
import { session } from './session';
import { chosenMode } from './settings';
import { Scene, stage } from './stage';

/** Each page's chosen item, so that going back finds it where it was. */
const cursors = changetype<Table<u8>>(memory.data(countOf(PAGES)));

@unmanaged
class Menu {
  page: Page;
  facts: PageFacts;
  /** The page that the others lead back to: the title, or the pause menu. */
  home: Page;
  /** The place in MODES of the mode that the picker or the scores show. */
  browsed: i32;
  /** How often the held key has repeated. */
  repeats: i32;

  /** Counts all the page's items, shown or not. */
  get cursor(): i32 {
    return cursors[this.page];
  }

  set cursor(index: i32) {
    cursors[this.page] = <u8>index;
  }

  get item(): Item {
    return this.facts.items[this.cursor];
  }

  open(page: Page): void {
    cursors[page] = 0;
    this.returnTo(page);
  }

  returnTo(page: Page): void {
    this.page = page;
    this.facts = PAGES[page];
    if (page == Page.Title || page == Page.Pause) this.home = page;
    stage.go(this.facts.scene);
    // The questions over a paused game are menus to a host, as they were in the first release.
    if (stage.scene == Scene.Pause && page != Page.Pause)
      Port.write(abi.PORT_SCENE, abi.SCENE_MENU);
    if (this.facts.items.count != 0 && !this.shows(this.item)) this.moveCursor(1);
  }

  returnToParent(): void {
    const parent = this.facts.parent;
    // The pause menu leads straight to the help.
    const isHome = parent == Page.Title || (parent == Page.Learn && this.home == Page.Pause);
    this.returnTo(isHome ? this.home : parent);
  }

  /** To the next (1) or the previous (-1) item that is shown, and round at the ends. */
  moveCursor(direction: i32): void {
    const count = this.facts.items.count;
    do this.cursor = (this.cursor + count + direction) % count;
    while (!this.shows(this.item));
  }

  shows(item: Item): bool {
    switch (item.needs) {
      case Needs.Levels:
        return chosenMode().menuLevels > 1;
      case Needs.Opponent:
        return chosenMode().has(Rule.Attacks);
      case Needs.Buttons:
        return host.buttonsAmong(BINDABLE_BUTTONS) != 0;
      case Needs.Keys:
        return host.says(abi.HOST_CHANGES_KEYS);
      case Needs.Sound:
        return !host.says(abi.HOST_LACKS_SOUND);
      case Needs.Backlight:
        return !host.says(abi.HOST_LACKS_BACKLIGHT);
      case Needs.KeptBest:
        return host.says(abi.HOST_KEEPS_REPLAYS) && bestOf(modeAt(this.browsed)).count != 0;
      case Needs.NextRival:
        return shownMatch.leadsToNextGrade;
      case Needs.NoNextRival:
        return !shownMatch.leadsToNextGrade;
      case Needs.Undo:
        return session.isLive != 0 && history.canUndo(shownMatch.player.game);
      case Needs.Lesson:
        return (
          lesson.activity == Activity.Lesson && (load<u8>(lesson.hint) | lesson.solution[0]) != 0
        );
      case Needs.Solution:
        return lesson.solution[0] != 0;
      case Needs.NextPuzzle:
        return lesson.hasNext && !lesson.isShown && shownMatch.player.game.phase == Phase.Won;
      default:
        return true;
    }
  }

  /** How many of the items before this index are shown. */
  shownBefore(index: i32): i32 {
    let count = 0;
    while (index-- > 0) count += i32(this.shows(this.facts.items[index]));
    return count;
  }
}

export const menu = changetype<Menu>(memory.data(offsetof<Menu>(), 4));
