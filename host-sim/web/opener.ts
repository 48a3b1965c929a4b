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

  followLink(): void {
    try {
      const request = readLink(location.hash, this.session.game.modes);
      if (!request) return;
      const isPractice = this.session.start(request);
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
        this.open(file.name, new Uint8Array(bytes));
      });
    }
  }

  openBytes(name: string, bytes: Uint8Array): Promise<void> {
    return this.explaining(name, () => this.open(name, bytes));
  }

  openText(text: string): Promise<void> {
    return this.explaining('The text', () => this.practise(text, 'a scenario or a fumen'));
  }

  private async explaining(name: string, task: () => Promise<void> | void): Promise<void> {
    try {
      await task();
    } catch (error) {
      const short = name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
      this.messages.refuse(`${short}: ${messageOf(error)}.`);
    }
  }

  /** A file is known by what is in it, whatever it is called, but for the save of another game. */
  private open(name: string, bytes: Uint8Array): void {
    const { session } = this;
    if (bytes.length === 0) throw new Error('the file is empty');
    if (session.game.modes.length === 0) {
      if (!/^save.*\.bin$/i.test(name) || bytes.length > abi.SAVE_CAPACITY) {
        throw new Error("this is not the game's save.bin");
      }
      session.openSave(bytes);
      return this.messages.mention('The save is open.');
    }
    const asReplay = session.keeper.replays.judge(bytes);
    if (asReplay === abi.RESULT_OK) return session.watch(bytes);
    if (FAULTS[asReplay]) throw new Error(`the replay ${FAULTS[asReplay]}`);
    const asSave = session.openSave(bytes);
    if (asSave === abi.RESULT_OK) {
      return this.messages.mention('The save is open, and merged with yours.');
    }
    if (FAULTS[asSave]) throw new Error(`the save ${FAULTS[asSave]}`);
    const text = decodeText(bytes.subarray(0, 2 * MAX_SCENARIO_BYTES + 4));
    this.practise(text, 'a save, a replay or a scenario');
  }

  private practise(text: string, expected: string): void {
    if (text.length > MAX_SCENARIO_BYTES || !isScenario(text)) {
      throw new Error(`this is not ${expected}`);
    }
    const { modes } = this.session.game;
    if (modes.length === 0) throw new Error('this game has no scenarios');
    this.session.start(parseScenario(text, modes).request);
  }
}
