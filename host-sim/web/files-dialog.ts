import { REPLAY_FOLDER, keptReplays } from '../play/replay-files.js';
import { SAVE_FILE } from '../play/save-file.js';
import { splitStamp } from '../play/time-stamp.js';
import type { BrowserStore } from './browser-store.js';
import { byId, download, make, makeButton } from './dom.js';
import type { Opener } from './opener.js';

const DAMAGED_SAVE = /^save-damaged-/;

/** Where the save and the replays are downloaded, and files are picked. */
export class FilesDialog {
  private readonly dialog = byId<HTMLDialogElement>('files');

  constructor(
    private readonly store: BrowserStore,
    private readonly opener: Opener,
  ) {
    const picker = byId<HTMLInputElement>('picker');
    byId('open').addEventListener('click', () => picker.click());
    picker.addEventListener('change', () => {
      this.dialog.close();
      void opener.openFiles(picker.files ?? []);
      // Or picking the same file again would be no change.
      picker.value = '';
    });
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
    const { store } = this;
    byId<HTMLButtonElement>('download-save').disabled = store.read(SAVE_FILE) === undefined;
    const damaged = store.list('').filter((name) => DAMAGED_SAVE.test(name));
    byId('damaged').replaceChildren(
      ...damaged.map((name) => make('li', make('span', name), this.downloadButton(name, name))),
    );
    byId('replays').replaceChildren(...keptReplays(store).map((name) => this.replayRow(name)));
    this.dialog.showModal();
  }

  private replayRow(name: string): HTMLElement {
    const fileName = name.slice(REPLAY_FOLDER.length + 1);
    const { calendarMs = NaN, rest = fileName } = splitStamp(fileName) ?? {};
    const mode = rest.replace(/\.pmr$/, '');
    const when = new Date(calendarMs).toLocaleString([], {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const title = `${mode} of ${when}`;
    const watch = makeButton('Watch', `Watch ${title}`, () => {
      this.dialog.close();
      void this.opener.openBytes(title, this.store.read(name) ?? new Uint8Array());
    });
    const heading = make('span', mode, make('small', when));
    return make('li', heading, watch, this.downloadButton(name, title));
  }

  private downloadButton(name: string, title: string): HTMLElement {
    return makeButton('Download', `Download ${title}`, () => this.download(name));
  }

  private download(name: string): void {
    const bytes = this.store.read(name);
    if (bytes) download(name.replace(/.*\//, ''), bytes);
  }
}
