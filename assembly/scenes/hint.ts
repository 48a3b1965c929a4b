// A lesson's title and hint on a page of their own, from which its solution can be seen.
import { drawHintPage } from '../screens/lesson';

@unmanaged
class HintScene {
  draw(): void {
    drawHintPage();
  }
}

export const hintScene = changetype<HintScene>(0);
