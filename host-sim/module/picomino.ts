// Nothing in this folder imports from Node, so that a browser can host the module too.
import { instantiateSync } from '@assemblyscript/loader';
import * as abi from '../../assembly/interface.js';
import { type Art, readArt } from './art.js';
import { type HostAbilities, KEY_NAMES_BYTES, writeAbilities } from './abilities.js';
import { CableEnd } from './cable.js';
import {
  type Details,
  type Mode,
  type Report,
  type Standing,
  type StartRequest,
  type Tally,
  readDetails,
  readModes,
  readReport,
  readStanding,
  writeRequest,
  writeRules,
} from './records.js';
import { debugImports } from './traces.js';
import { PAGE_BYTES } from './wasm/binary.js';

/** The tape lent to the module, and so the longest replay. Untouched pages cost nothing. */
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;

type Exports = {
  memory: WebAssembly.Memory;
  boot(nowMs: number, entropy: number): void;
  update(nowMs: number, held: number): number;
  command(nowMs: number, id: number, argument: number): number;
};

export interface BootOptions {
  readonly nowMs?: number;
  readonly entropy?: number;
  readonly save?: Uint8Array;
  /** Keep to the module's own small tape, as the Pico does. */
  readonly ownTape?: boolean;
  /** What the host has. Without it, the module takes it for a Pico with everything. */
  readonly host?: HostAbilities;
}

/** One running module. Times are whole milliseconds that never go back; they may pass 2^32. */
export class Picomino {
  readonly art: Art;
  readonly modes: readonly Mode[];
  /** A live view of the framebuffer's cells. */
  readonly screen: Uint16Array;
  /** A live view of linear memory. */
  readonly memory: Uint8Array;
  /** Where a duel's bytes go in and come out. */
  readonly cable: CableEnd;
  /** The time and the held bits of the last call. */
  nowMs: number;
  held = 0;
  /** When `update` is next needed; Infinity if only input can change anything. */
  deadlineMs = Infinity;

  private readonly exports: Exports;
  private readonly view: DataView;
  private readonly keyNamesAt: number;

  constructor(wasm: BufferSource | WebAssembly.Module, options: BootOptions = {}) {
    this.exports = instantiateSync<Exports>(
      wasm,
      debugImports(() => memory.buffer),
    ).exports;
    const { memory } = this.exports;
    const tape = options.ownTape ? 0 : memory.grow(MAX_REPLAY_BYTES / PAGE_BYTES) * PAGE_BYTES;
    this.keyNamesAt =
      options.ownTape && !options.host?.keyNames
        ? 0
        : memory.grow(Math.ceil(KEY_NAMES_BYTES / PAGE_BYTES)) * PAGE_BYTES;
    this.memory = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
    this.screen = new Uint16Array(memory.buffer, abi.SCREEN, abi.SCREEN_COLUMNS * abi.SCREEN_ROWS);
    if (tape !== 0) {
      this.setPort(abi.PORT_TAPE, tape);
      this.setPort(abi.PORT_TAPE_BYTES, MAX_REPLAY_BYTES);
    }
    if (options.host) writeAbilities(this.view, this.keyNamesAt, options.host);
    if (options.save) this.fillInbox(options.save);

    this.nowMs = options.nowMs ?? 0;
    this.exports.boot(this.nowMs, options.entropy ?? 0);
    const version = this.port(abi.PORT_INTERFACE_VERSION);
    if (version !== abi.INTERFACE_VERSION) {
      throw new Error(`the module has interface version ${version}, not ${abi.INTERFACE_VERSION}`);
    }
    this.art = readArt(memory.buffer);
    this.modes = readModes(this.view);
    this.cable = new CableEnd(this.view, () => this.update(this.nowMs));
    this.update(this.nowMs);
  }

  /** Reads a PORT_ word. */
  port(address: number): number {
    return this.view.getUint32(address, true);
  }

  /** Runs every timer due by `nowMs`, then applies the change in `held`. */
  update(nowMs: number, held: number = this.held): void {
    const waitMs = this.exports.update(nowMs, held);
    this.nowMs = nowMs;
    this.held = held;
    this.deadlineMs = waitMs === abi.NO_DEADLINE ? Infinity : nowMs + waitMs;
  }

  /** Gives a COMMAND_ at the time of the last `update`, and returns its RESULT_. */
  command(id: number, argument = 0): number {
    const result = this.exports.command(this.nowMs, id, argument);
    this.update(this.nowMs);
    return result;
  }

  start(request: StartRequest): void {
    const mode = this.modeNumber(request.mode);
    const level = request.level ?? this.modes[mode]?.leastLevel;
    writeRequest(this.view, mode, { ...request, level });
    if (request.rules !== undefined) writeRules(this.view, this.modes[mode] as Mode, request.rules);
    const command = request.lesson ? abi.COMMAND_START_LESSON : abi.COMMAND_START;
    const result = this.command(command);
    if (result === abi.RESULT_NO_ROOM) {
      throw new Error(
        `the field covers the place where pieces appear, so ${request.mode} would clear it`,
      );
    }
    if (result !== abi.RESULT_OK) {
      throw new Error(`the level, queue or field does not suit the mode ${request.mode}`);
    }
  }

  report(): Report {
    this.command(abi.COMMAND_REPORT);
    return readReport(this.view, this.modes);
  }

  details(): Details {
    this.command(abi.COMMAND_REPORT);
    return readDetails(this.view);
  }

  /** The ACTION_ bits that would do nothing now. */
  uselessActions(): number {
    this.command(abi.COMMAND_REPORT);
    return this.port(abi.REPORT_USELESS_ACTIONS);
  }

  /** One side of a match: 0 is the player, and 1 the opponent. Null if nobody is there. */
  seat(number: number): (Report & Details) | null {
    if (this.command(abi.COMMAND_REPORT_SEAT, number) !== abi.RESULT_OK) return null;
    return this.readAll();
  }

  /** The player's side, with the figures of all rounds so far. It is won or lost when the match is. */
  wholeMatch(): Report & Details {
    if (this.command(abi.COMMAND_REPORT_MATCH) !== abi.RESULT_OK) this.command(abi.COMMAND_REPORT);
    return this.readAll();
  }

  /** The matches against a grade. */
  record(grade: number): Tally {
    if (this.command(abi.COMMAND_REPORT_RECORD, grade) !== abi.RESULT_OK)
      return { won: 0, lost: 0 };
    return { won: this.port(abi.REPORT_MATCHES_WON), lost: this.port(abi.REPORT_MATCHES_LOST) };
  }

  /** Tells the module that the host's abilities or keys have changed. */
  describeHost(host: HostAbilities): void {
    writeAbilities(this.view, this.keyNamesAt, host);
    this.command(abi.COMMAND_HOST_CHANGED);
  }

  /** A mode's best games, best first. */
  best(mode: string): Standing[] {
    const first = this.modeNumber(mode) * abi.BEST_COUNT;
    const standings: Standing[] = [];
    for (let rank = 0; rank < abi.BEST_COUNT; rank++) {
      if (this.command(abi.COMMAND_REPORT_BEST, first + rank) !== abi.RESULT_OK) break;
      standings.push(readStanding(this.view));
    }
    return standings;
  }

  /** A copy of the save block, to be stored when PORT_SAVE_COUNT changes. */
  save(): Uint8Array {
    return this.memory.slice(abi.SAVE, abi.SAVE + this.port(abi.PORT_SAVE_LENGTH));
  }

  /**
   * Takes in what another copy of the game has stored. Returns a RESULT_. Given the save as this
   * copy last read or wrote it, totals add up and changed settings are taken.
   */
  mergeSave(save: Uint8Array, base?: Uint8Array): number {
    if (base) {
      this.fillInbox(base);
      this.command(abi.COMMAND_TAKE_BASE);
    }
    this.fillInbox(save);
    return this.command(abi.COMMAND_MERGE_SAVE);
  }

  /** Takes in a file's scores, settings and suspended games. Returns a RESULT_. */
  openSave(save: Uint8Array): number {
    this.fillInbox(save);
    return this.command(abi.COMMAND_OPEN_SAVE);
  }

  /** Takes in only the scores and the progress of another device's save. Returns a RESULT_. */
  mergeScores(save: Uint8Array): number {
    this.fillInbox(save);
    return this.command(abi.COMMAND_MERGE_SCORES);
  }

  /** The last finished replay, or null if there is none or the tape has run over it. */
  lastReplay(): Uint8Array | null {
    const start = this.port(abi.PORT_REPLAY_START);
    const length = (this.port(abi.PORT_REPLAY_END) - start) >>> 0;
    const tape = this.tape();
    if (length === 0 || (this.port(abi.PORT_TAPE_WRITTEN) - start) >>> 0 > tape.length) return null;
    return new Uint8Array(length).map((_, index) => tape[(start + index) % tape.length] ?? 0);
  }

  /** Makes a replay the "last game". It goes on the tape, so no game may be being recorded. */
  loadReplay(replay: Uint8Array): void {
    const tape = this.tape();
    if (replay.length > tape.length) throw new Error(`a replay is ${tape.length} bytes at most`);
    const start = this.port(abi.PORT_TAPE_WRITTEN);
    const untilWrap = tape.length - (start % tape.length);
    tape.set(replay.subarray(0, untilWrap), start % tape.length);
    tape.set(replay.subarray(untilWrap));
    this.setPort(abi.PORT_REPLAY_START, start);
    this.setPort(abi.PORT_REPLAY_END, start + replay.length);
    this.setPort(abi.PORT_TAPE_WRITTEN, start + replay.length);
  }

  /** Answers PORT_REPLAY_WANTED, with null if the host does not have that replay. */
  supplyReplay(replay: Uint8Array | null): void {
    if (replay) this.loadReplay(replay);
    this.command(replay ? abi.COMMAND_SHOW_REPLAY : abi.COMMAND_LACK_REPLAY);
  }

  /** The result recorded in a replay, which is not played; or the RESULT_ that refuses it. */
  describeReplay(replay: Uint8Array): (Report & Details) | number {
    this.loadReplay(replay);
    const result = this.command(abi.COMMAND_DESCRIBE_REPLAY);
    if (result !== abi.RESULT_OK) return result;
    return this.readAll();
  }

  /** Starts watching a replay. Returns a RESULT_. */
  playReplay(replay: Uint8Array): number {
    this.loadReplay(replay);
    return this.command(abi.COMMAND_PLAY_REPLAY);
  }

  modeNamed(name: string): Mode {
    const found = this.modes.find((mode) => mode.name === name);
    if (found) return found;
    const names = this.modes.map((mode) => mode.name).join(', ');
    throw new Error(`there is no mode ${JSON.stringify(name)}; the modes are ${names}`);
  }

  /** Spreading the two would take a fifth of the time of `picomino stats`. */
  private readAll(): Report & Details {
    return Object.assign(readDetails(this.view), readReport(this.view, this.modes));
  }

  private modeNumber(name: string): number {
    return this.modes.indexOf(this.modeNamed(name));
  }

  private tape(): Uint8Array {
    const address = this.port(abi.PORT_TAPE);
    return this.memory.subarray(address, address + this.port(abi.PORT_TAPE_BYTES));
  }

  private fillInbox(bytes: Uint8Array): void {
    this.memory.set(bytes.subarray(0, abi.SAVE_CAPACITY), abi.INBOX);
    this.setPort(abi.PORT_INBOX_LENGTH, bytes.length);
  }

  private setPort(address: number, value: number): void {
    this.view.setUint32(address, value, true);
  }
}
