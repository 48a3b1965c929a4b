// The page that leads to the puzzles, the drill and the help.
import { menu } from '../ui/menu';
import { drawPlainPage } from '../ui/menu-page';
import { Does, Page } from '../ui/pages';
import { firstUnsolved } from './course';
import { startDrill } from './drill';
import { lesson } from './lesson';

@unmanaged
class LearnScene {
  choose(): void {
    if (menu.item.does == Does.Drill) return startDrill();
    lesson.puzzle = firstUnsolved();
    menu.open(Page.Course);
  }

  draw(): void {
    drawPlainPage(menu.item.hint);
  }
}

export const learnScene = changetype<LearnScene>(0);
