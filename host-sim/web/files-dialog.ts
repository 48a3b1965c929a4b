import { REPLAY_FOLDER, keptReplays } from '../play/replay-files.js';
import type { ReplayShelf } from '../play/replay-shelf.js';
import { SAVE_FILE } from '../play/save-file.js';
import { splitStamp, timeStamp } from '../play/time-stamp.js';
import { packFiles } from './all-files.js';
import type { BrowserStore } from './browser-store.js';
import type { Control } from './controls.js';
import { byId, download, make, makeButton } from './dom.js';
import type { FileOpener } from './file-opener.js';
import { figuresOf, headlineOf } from './replay-words.js';

const DAMAGED_SAVE = /^save-damaged-/;
const WHEN = new Intl.DateTimeFormat([], { dateStyle: 'medium', timeStyle: 'medium' });
/** How far each of a gamepad's controls moves the focus. */
const STEPS: Partial<Record<Control, number>> = {
  left: -1,
  up: -1,
  stickUp: -1,
  right: 1,
  down: 1,
};

export interface FilesParts {
  readonly store: BrowserStore;
  readonly replays: ReplayShelf;
  readonly opener: FileOpener;
  readonly moduleName?: string;
}

/** Where the save and the replays are downloaded, and files are picked. */
export class FilesDialog {
  private readonly dialog = byId<HTMLDialogElement>('files');

  constructor(private readonly parts: FilesParts) {
    const { store, opener, moduleName } = parts;
    const picker = byId<HTMLInputElement>('picker');
    byId('open').addEventListener('click', () => picker.click());
    picker.addEventListener('change', () => {
      this.dialog.close();
      void opener.openAll(picker.files ?? []);
      // Or picking the same file again would be no change.
      picker.value = '';
    });
    byId('download-all').addEventListener('click', () =>
      download(`picomino-${timeStamp(Date.now())}.json`, packFiles(store, moduleName)),
    );
    byId('download-save').addEventListener('click', () => this.download(SAVE_FILE));
    this.dialog.addEventListener('close', () => byId('screen').focus());
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  close(): void {
    this.dialog.close();
  }

  open(): void {
    const { store } = this.parts;
    byId<HTMLButtonElement>('download-save').disabled = store.read(SAVE_FILE) === undefined;
    const damaged = store.list('').filter((name) => DAMAGED_SAVE.test(name));
    byId('damaged').replaceChildren(
      ...damaged.map((name) => make('li', make('span', name), this.downloadButton(name, name))),
    );
    byId('replays').replaceChildren(...keptReplays(store).map((name) => this.replayRow(name)));
    this.dialog.showModal();
  }

  /** Takes a press on a gamepad, as the game's menus would. */
  steer(control: Control): void {
    const buttons = [...this.dialog.querySelectorAll<HTMLElement>('button:enabled')];
    const at = buttons.findIndex((button) => button === document.activeElement);
    const step = STEPS[control];
    this.dialog.classList.add('is-steered');
    if (step) buttons.at((at + step) % buttons.length)?.focus();
    else if (control === 'cw') buttons[at]?.click();
    else if (control === 'ccw' || control === 'start') this.close();
  }

  private replayRow(name: string): HTMLElement {
    const { store, replays, opener } = this.parts;
    const replay = store.read(name) ?? new Uint8Array();
    const result = replays.describe(replay);
    const fileName = name.slice(REPLAY_FOLDER.length + 1);
    const { calendarMs, rest = fileName } = splitStamp(fileName) ?? {};
    const headline = result ? headlineOf(result) : rest.replace(/\.pmr$/, '');
    const when = calendarMs === undefined ? '' : WHEN.format(calendarMs);
    const title = `${headline} of ${when}`;
    const watch = makeButton('Watch', `Watch ${title}`, () => {
      this.dialog.close();
      opener.watch(title, replay);
    });
    const notes = [result ? figuresOf(result) : '', when].map((note) => make('small', note));
    const words = make('span', make('b', headline), ...notes);
    return make('li', words, watch, this.downloadButton(name, title));
  }

  private downloadButton(name: string, title: string): HTMLElement {
    return makeButton('Download', `Download ${title}`, () => this.download(name));
  }

  private download(name: string): void {
    const bytes = this.parts.store.read(name);
    if (bytes) download(name.replace(/.*\//, ''), bytes);
  }
}
