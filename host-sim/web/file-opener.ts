// Files, picked or dropped: what each is, and where it goes.
import * as abi from '../../assembly/interface.js';
import { MAX_REPLAY_BYTES } from '../module/picomino.js';
import { MAX_SCENARIO_BYTES } from '../module/scenario/parse.js';
import { decodeText } from '../module/scenario/text.js';
import { messageOf } from '../module/words.js';
import { KEYS_FILE, type KeptKeys, OWN_KEYS_FILE, parseKeysFile } from '../play/kept-keys.js';
import { SAVE_FILE } from '../play/save-file.js';
import { splitStamp } from '../play/time-stamp.js';
import { isPackOfFiles, unpackFiles } from './all-files.js';
import type { BrowserStore } from './browser-store.js';
import type { Messages } from './messages.js';
import { REPLAY_BUDGET_BYTES, pruneReplays } from './prune.js';
import type { Session } from './session.js';
import type { Starter } from './starter.js';

const LONGEST_NAME = 80;
/** One replay from elsewhere must not push out all the player's own. */
const LARGEST_KEPT_BYTES = REPLAY_BUDGET_BYTES / 4;

const FAULTS: Record<number, string> = {
  [abi.RESULT_DAMAGED]: 'is damaged or cut short',
  [abi.RESULT_NEWER]: 'is from a newer Picomino',
  [abi.RESULT_UNKNOWN_MODE]: 'is of a mode that this game lacks',
};

const MERGED =
  'The save is open, and merged with yours. Totals and records are not added: each is the larger of the two.';
const KEYS_TAKEN = 'Its keys are now yours.';

export interface OpenerParts {
  readonly session: Session;
  readonly starter: Starter;
  readonly store: BrowserStore;
  readonly keys: KeptKeys;
  readonly messages: Messages;
  readonly moduleName?: string;
}

export class FileOpener {
  constructor(private readonly parts: OpenerParts) {}

  async openAll(files: Iterable<File>): Promise<void> {
    for (const file of [...files]) {
      try {
        if (file.size > MAX_REPLAY_BYTES) throw new Error('it is larger than any replay can be');
        const bytes = await file.arrayBuffer().catch((cause: unknown) => {
          throw new Error('it cannot be read; it may be a folder', { cause });
        });
        this.open(file.name, new Uint8Array(bytes), file.lastModified);
      } catch (error) {
        this.refuse(file.name, error);
      }
    }
  }

  /** Shows a replay that is kept already. */
  watch(title: string, replay: Uint8Array): void {
    try {
      if (!this.isReplay(replay)) throw new Error(`the replay ${FAULTS[abi.RESULT_DAMAGED]}`);
      this.parts.session.watch(replay);
    } catch (error) {
      this.refuse(title, error);
    }
  }

  private refuse(name: string, error: unknown): void {
    const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
    this.parts.messages.refuse(`${short}: ${messageOf(error)}.`);
  }

  /** A file is known by what is in it, whatever it is called, but for keys and another game's save. */
  private open(name: string, bytes: Uint8Array, modifiedMs: number): void {
    const { session, starter, store, messages, moduleName } = this.parts;
    if (bytes.length === 0) throw new Error('the file is empty');
    if (this.isReplay(bytes)) {
      if (!this.keepReplay(name, bytes, modifiedMs)) messages.mention('It is too long to be kept.');
      pruneReplays(store, session.keeper.replays, session.game);
      return session.watch(bytes);
    }
    const said = this.openSave(name, bytes);
    if (said !== undefined) return messages.mention(said);
    const text = decodeText(bytes.subarray(0, 2 * MAX_SCENARIO_BYTES + 4));
    if (isPackOfFiles(text)) return this.openPack(unpackFiles(decodeText(bytes), moduleName));
    if (/^(own-)?keys.*\.txt$/i.test(name) && !starter.isScenario(text)) {
      this.openKeys(bytes);
      return messages.mention(KEYS_TAKEN);
    }
    starter.startFrom(text, 'a save, a replay or a scenario');
  }

  private openPack(files: ReadonlyMap<string, Uint8Array>): void {
    const { session, store, messages } = this.parts;
    const save = files.get(SAVE_FILE);
    const said = save && this.openSave(SAVE_FILE, save);
    if (save && said === undefined) throw new Error(`the save ${FAULTS[abi.RESULT_DAMAGED]}`);
    const keys = [OWN_KEYS_FILE, KEYS_FILE].flatMap((name) => files.get(name) ?? []);
    for (const each of keys) this.openKeys(each);

    const replays = [...files].filter(([name]) => name.endsWith('.pmr'));
    const kept = replays.filter(
      ([name, bytes]) =>
        session.keeper.replays.judge(bytes) === abi.RESULT_OK &&
        this.keepReplay(name, bytes, Date.now()),
    );
    pruneReplays(store, session.keeper.replays, session.game);
    const count = `Replays taken: ${kept.length} of ${replays.length}.`;
    const news = [said, keys.length > 0 && KEYS_TAKEN, replays.length > 0 && count];
    messages.mention(news.filter(Boolean).join(' ') || 'That file has nothing in it.');
  }

  /** Throws if it is a replay that cannot be shown. */
  private isReplay(bytes: Uint8Array): boolean {
    const { game, keeper } = this.parts.session;
    const result = game.modes.length > 0 ? keeper.replays.judge(bytes) : abi.RESULT_WRONG_KIND;
    if (FAULTS[result]) throw new Error(`the replay ${FAULTS[result]}`);
    return result === abi.RESULT_OK;
  }

  /** Under the time in its name, if it has one. Returns false if it is too long. */
  private keepReplay(name: string, replay: Uint8Array, otherwiseMs: number): boolean {
    const { replays } = this.parts.session.keeper;
    if (replays.has(replay)) return true;
    if (replay.length > LARGEST_KEPT_BYTES) return false;
    const endedAtMs = splitStamp(name.replace(/.*\//, ''))?.calendarMs ?? otherwiseMs;
    replays.keep(replay, endedAtMs);
    return true;
  }

  /** Returns what to tell the player, or undefined if it is no save. */
  private openSave(name: string, bytes: Uint8Array): string | undefined {
    const { session } = this.parts;
    const canMerge = session.game.modes.length > 0;
    const mayBeSave = /^save.*\.bin$/i.test(name) && bytes.length <= abi.SAVE_CAPACITY;
    if (!canMerge && !mayBeSave) return undefined;
    const result = session.openSave(bytes);
    if (FAULTS[result]) throw new Error(`the save ${FAULTS[result]}`);
    if (result !== abi.RESULT_OK) return undefined;
    return canMerge ? MERGED : 'The save is open.';
  }

  private openKeys(bytes: Uint8Array): void {
    const { session, keys } = this.parts;
    const map = parseKeysFile(bytes, (mistake) => {
      throw new Error(mistake);
    });
    keys.change(() => map);
    session.renameKeys();
  }
}
