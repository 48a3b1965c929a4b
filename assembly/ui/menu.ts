// Where in the menus the player is.
import * as abi from '../interface';
import { Port } from '../memory/ports';
import { Table, cycle } from '../memory/table';
import { Setting, settings } from '../save/settings';
import { Item, Needs, PAGES, Page, PageFacts } from './pages';
import { Scene, stage } from './stage';

/** Each page's chosen item, so that going back finds it where it was. */
const cursors = changetype<Table<u8>>(memory.data(countOf(PAGES)));
/** For each page, how many lines of its list have scrolled out of sight. */
const scrolled = changetype<Table<u8>>(memory.data(countOf(PAGES)));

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
  private offered: Needs;

  /** Counts all the page's items, shown or not. */
  get cursor(): i32 {
    return cursors[this.page];
  }

  set cursor(index: i32) {
    cursors[this.page] = <u8>index;
    this.scroll();
  }

  get item(): Item {
    return this.facts.items[this.cursor];
  }

  /** How many of the page's items are shown, in sight or not. */
  get lineCount(): i32 {
    return this.shownBefore(this.facts.items.count);
  }

  /** The first line in sight. */
  get topLine(): i32 {
    return scrolled[this.page];
  }

  open(page: Page): void {
    if (this.page == Page.Title) this.browsed = settings[Setting.Mode];
    cursors[page] = 0;
    scrolled[page] = 0;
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
  }

  /** Shows the items whose needs are among these. */
  offer(needs: Needs): void {
    this.offered = needs;
    if (this.shows(this.item)) this.scroll();
    else this.moveCursor(1);
  }

  returnToParent(): void {
    const parent = this.facts.parent;
    // The pause menu leads straight to the help.
    const isHome = parent == Page.Title || (parent == Page.Learn && this.home == Page.Pause);
    this.returnTo(isHome ? this.home : parent);
  }

  /** To the next (1) or the previous (-1) item that is shown, and round at the ends. */
  moveCursor(direction: i32): void {
    let index = this.cursor;
    do index = cycle(index, direction, this.facts.items.count);
    while (!this.shows(this.facts.items[index]));
    this.cursor = index;
  }

  goToLine(line: i32): void {
    let index = -1;
    while (line >= 0) line -= i32(this.shows(this.facts.items[++index]));
    this.cursor = index;
  }

  shows(item: Item): bool {
    return (item.needs & ~this.offered) == 0;
  }

  /** No more than it must to show the cursor. Drawing cannot, since hosts ask for it at will. */
  private scroll(): void {
    const inSight = this.facts.lines;
    const line = this.shownBefore(this.cursor);
    const highest = min(line, max(this.lineCount - inSight, 0));
    scrolled[this.page] = <u8>max(min(this.topLine, highest), line - inSight + 1);
  }

  /** How many of the items before this index are shown. */
  private shownBefore(index: i32): i32 {
    let count = 0;
    while (index-- > 0) count += i32(this.shows(this.facts.items[index]));
    return count;
  }
}

export const menu = changetype<Menu>(memory.data(offsetof<Menu>(), 4));
