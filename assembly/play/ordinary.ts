// A ranked game, or practice.
import { endRound, finish } from '../session/flow';

@unmanaged
class OrdinaryActivity {
  atEnd(): void {
    endRound();
  }

  quit(): void {
    finish();
  }
}

export const ordinaryActivity = changetype<OrdinaryActivity>(0);
