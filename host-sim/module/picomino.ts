// Nothing in this folder imports from Node, so that a browser can host the module too.
import { instantiateSync } from '@assemblyscript/loader';
import * as abi from '../../assembly/interface.js';
import { type Art, readArt } from './art.js';
import {
  type Mode,
  type Report,
  type Standing,
  type StartRequest,
  readModes,
  readReport,
  readStanding,
  writeRequest,
} from './records.js';

/** The tape lent to the module, and so the longest replay. Untouched pages cost nothing. */
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
const PAGE_BYTES = 0x10000;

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
}

/** One running module. Times are whole milliseconds that never go back; they may pass 2^32. */
export class Picomino {
  readonly art: Art;
  readonly modes: readonly Mode[];
  /** A live view of the framebuffer's cells. */
  readonly screen: Uint16Array;
  /** A live view of linear memory. */
  readonly memory: Uint8Array;
  /** The time and the held bits of the last call. */
  nowMs: number;
  held = 0;
  /** When `update` is next needed; Infinity if only input can change anything. */
  deadlineMs = Infinity;

  private readonly exports: Exports;
  private readonly view: DataView;

  constructor(wasm: BufferSource | WebAssembly.Module, options: BootOptions = {}) {
    this.exports = instantiateSync<Exports>(wasm).exports;
    const { memory } = this.exports;
    const tape = options.ownTape ? 0 : memory.grow(MAX_REPLAY_BYTES / PAGE_BYTES) * PAGE_BYTES;
    this.memory = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
    this.screen = new Uint16Array(memory.buffer, abi.SCREEN, abi.SCREEN_COLUMNS * abi.SCREEN_ROWS);
    if (tape !== 0) {
      this.setPort(abi.PORT_TAPE, tape);
      this.setPort(abi.PORT_TAPE_BYTES, MAX_REPLAY_BYTES);
    }
    if (options.save) this.fillInbox(options.save);

    this.nowMs = options.nowMs ?? 0;
    this.exports.boot(this.nowMs, options.entropy ?? 0);
    const version = this.port(abi.PORT_INTERFACE_VERSION);
    if (version !== abi.INTERFACE_VERSION) {
      throw new Error(`the module has interface version ${version}, not ${abi.INTERFACE_VERSION}`);
    }
    this.art = readArt(memory.buffer);
    this.modes = readModes(this.view);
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
    writeRequest(this.view, this.modeNumber(request.mode), request);
    if (this.command(abi.COMMAND_START) !== abi.RESULT_OK) {
      throw new Error(`the level, queue or field does not suit the mode ${request.mode}`);
    }
  }

  report(): Report {
    this.command(abi.COMMAND_REPORT);
    return readReport(this.view, this.modes);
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

  /** Takes in what another copy of the game has stored since. Returns a RESULT_. */
  mergeSave(save: Uint8Array): number {
    this.fillInbox(save);
    return this.command(abi.COMMAND_MERGE_SAVE);
  }

  /** The last finished replay, or null if there is none or the tape has run over it. */
  lastReplay(): Uint8Array | null {
    const start = this.port(abi.PORT_REPLAY_START);
    const length = (this.port(abi.PORT_REPLAY_END) - start) >>> 0;
    const tape = this.tape();
    if (length === 0 || (this.port(abi.PORT_TAPE_WRITTEN) - start) >>> 0 > tape.length) return null;
    return new Uint8Array(length).map((_, index) => tape[(start + index) % tape.length] ?? 0);
  }

  /** Makes a replay the "last game". It overwrites the tape, so do it before any game is played. */
  loadReplay(replay: Uint8Array): void {
    const tape = this.tape();
    if (replay.length > tape.length) throw new Error(`a replay is ${tape.length} bytes at most`);
    tape.set(replay);
    this.setPort(abi.PORT_REPLAY_START, 0);
    this.setPort(abi.PORT_REPLAY_END, replay.length);
    this.setPort(abi.PORT_TAPE_WRITTEN, replay.length);
  }

  /** Starts watching a replay. Returns a RESULT_. */
  playReplay(replay: Uint8Array): number {
    this.loadReplay(replay);
    return this.command(abi.COMMAND_PLAY_REPLAY);
  }

  private modeNumber(name: string): number {
    const index = this.modes.findIndex((mode) => mode.name === name);
    if (index >= 0) return index;
    const names = this.modes.map((mode) => mode.name).join(', ');
    throw new Error(`there is no mode ${JSON.stringify(name)}; the modes are ${names}`);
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
