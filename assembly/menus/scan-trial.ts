// A faster scan is tried before it is kept, since a panel that cannot do it shows nothing to go by.
import { Setting, settings, stepSetting } from '../save/settings';
import { writeSave } from '../save/write';
import { Alarm, alarms } from '../ui/alarms';
import { applyScan } from '../ui/backlight';
import { menu } from '../ui/menu';
import { drawPlainPage } from '../ui/menu-page';
import { Page } from '../ui/pages';
import { Scene, stage } from '../ui/stage';
import { sayValue } from '../video/phrase';
import { ROW } from '../video/screen';
import { CENTRED, WIDE, show } from '../video/writing';

const TRIAL_SECONDS = 10;
const SECOND_MS = 1000;

@unmanaged
class ScanTrialScene {
  private hz: i32;
  private secondsLeft: i32;

  /** Tries the next (1) or the previous (-1) rate. The usual one needs no trial. */
  begin(direction: i32): void {
    stepSetting(Setting.Scan, direction);
    this.hz = settings[Setting.Scan];
    applyScan();
    if (this.hz == 0) return writeSave();
    // No save may hold it yet, or a power cut would make it last.
    stepSetting(Setting.Scan, -direction);
    this.secondsLeft = TRIAL_SECONDS;
    alarms.set(Alarm.ScanTrial, SECOND_MS);
    menu.open(Page.ScanTrial);
  }

  /** The count goes on even if something else takes the screen. */
  countDown(): void {
    if (--this.secondsLeft == 0) return this.back();
    stage.needsRedraw = 1;
    alarms.set(Alarm.ScanTrial, SECOND_MS);
  }

  choose(): void {
    settings[Setting.Scan] = this.hz;
    writeSave();
    this.back();
  }

  back(): void {
    alarms.cancel(Alarm.ScanTrial);
    applyScan();
    if (stage.scene == Scene.ScanTrial) menu.returnToParent();
  }

  draw(): void {
    drawPlainPage(menu.item.hint);
    sayValue(text('THIS IS # HZ'), this.hz);
    show(6 * ROW, ROW, CENTRED | WIDE);
    sayValue(text('GOING BACK IN #'), this.secondsLeft);
    show(16 * ROW, ROW, ink('accent') | CENTRED | WIDE);
  }
}

export const scanTrialScene = changetype<ScanTrialScene>(
  memory.data(offsetof<ScanTrialScene>(), 4),
);
