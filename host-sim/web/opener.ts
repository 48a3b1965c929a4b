// Links, files and dropped text: what each is, and what it starts.
import * as abi from '../../assembly/interface.js';
import { hasFumen } from '../module/fumen/link.js';
import { MAX_REPLAY_BYTES } from '../module/picomino.js';
import { MAX_SCENARIO_BYTES, parseScenario } from '../module/scenario/parse.js';
import { hasHeading } from '../module/scenario/sections.js';
import { decodeText } from '../module/scenario/text.js';
import { messageOf } from '../module/words.js';
import { readLink } from './link.js';
import type { Messages } from './messages.js';
import type { Session } from './session.js';

const LONGEST_NAME = 80;

const FAULTS: Record<number, string> = {
  [abi.RESULT_DAMAGED]: 'is damaged or cut short',
  [abi.RESULT_NEWER]: 'is from a newer Picomino',
  [abi.RESULT_UNKNOWN_MODE]: 'is of a mode that this game lacks',
};

function isScenario(text: string): boolean {
  return hasHeading(text) || hasFumen(text);
}

export class Opener {
  constructor(
    private readonly session: Session,
    private readonly messages: Messages,
  ) {}

  async followLink(): Promise<void> {
    try {
      const request = readLink(location.hash, this.session.game.modes);
      if (!request) return;
      const isPractice = await this.session.start(request);
      // A reload should then find the game where it was left, and not start it again.
      if (!isPractice) history.replaceState(null, '', location.href.replace(/#.*/s, ''));
      else if (!request.practice) {
        this.messages.mention(
          'You have a game suspended, so this one is practice, and is not kept.',
        );
      }
    } catch (error) {
      this.messages.refuse(`The link cannot be followed: ${messageOf(error)}.`);
    }
  }

  async openFiles(files: Iterable<File>): Promise<void> {
    for (const file of [...files]) {
      await this.explaining(file.name, async () => {
        if (file.size > MAX_REPLAY_BYTES) throw new Error('it is larger than any replay can be');
        const bytes = await file.arrayBuffer().catch((cause: unknown) => {
          throw new Error('it cannot be read; it may be a folder', { cause });
        });
        await this.open(file.name, new Uint8Array(bytes));
      });
    }
  }

  openBytes(name: string, bytes: Uint8Array): Promise<void> {
    return this.explaining(name, () => this.open(name, bytes));
  }

  openText(text: string): Promise<void> {
    return this.explaining('The text', () => this.practise(text, 'a scenario or a fumen'));
  }

  private async explaining(name: string, task: () => Promise<void>): Promise<void> {
    try {
      await task();
    } catch (error) {
      const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
      this.messages.refuse(`${short}: ${messageOf(error)}.`);
    }
  }

  /** A file is known by what is in it, whatever it is called, but for the save of another game. */
  private async open(name: string, bytes: Uint8Array): Promise<void> {
    const { session } = this;
    if (bytes.length === 0) throw new Error('the file is empty');
    if (session.game.modes.length > 0) {
      const asReplay = await session.watch(bytes);
      if (asReplay === abi.RESULT_OK) return;
      if (FAULTS[asReplay]) throw new Error(`the replay ${FAULTS[asReplay]}`);
    }
    const asSave = session.judgeSave(bytes);
    if (FAULTS[asSave]) throw new Error(`the save ${FAULTS[asSave]}`);
    const mayBeSave = /^save.*\.bin$/i.test(name) && bytes.length <= abi.SAVE_CAPACITY;
    if (asSave !== abi.RESULT_OK && !(asSave === abi.RESULT_REFUSED && mayBeSave)) {
      const text = decodeText(bytes.subarray(0, 2 * MAX_SCENARIO_BYTES + 4));
      return this.practise(text, 'a save, a replay or a scenario');
    }
    this.messages.mention(
      (await session.openSave(bytes))
        ? 'The save is open, and your best scores are merged with its own.'
        : 'Its best scores are merged with yours. The rest is left, since a game is suspended here.',
    );
  }

  private async practise(text: string, expected: string): Promise<void> {
    if (text.length > MAX_SCENARIO_BYTES || !isScenario(text)) {
      throw new Error(`this is not ${expected}`);
    }
    const { modes } = this.session.game;
    if (modes.length === 0) throw new Error('this game has no scenarios');
    await this.session.start(parseScenario(text, modes).request);
  }
}
