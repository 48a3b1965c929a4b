// A lesson's title and hint on a page of their own, from which its solution can be seen.
import { Activity } from '../session/facts';
import { switchTo } from '../session/flow';
import { SCREEN_MIDDLE, drawHeading, drawItems } from '../ui/menu-page';
import { Needs } from '../ui/pages';
import { showParagraph } from '../ui/paragraph';
import { ROW } from '../video/screen';
import { WIDE } from '../video/writing';
import { lesson } from './lesson';

@unmanaged
class HintScene {
  offers(): Needs {
    return lesson.solution[0] != 0 ? Needs.Solution : 0;
  }

  choose(): void {
    switchTo(Activity.Solution);
  }

  draw(): void {
    drawHeading(lesson.title);
    showParagraph(lesson.hint, 7 * ROW + 2, ROW - 4, 8, WIDE);
    drawItems(SCREEN_MIDDLE);
  }
}

export const hintScene = changetype<HintScene>(0);
