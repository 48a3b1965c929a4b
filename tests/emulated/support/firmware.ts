// The build's outputs, and what their symbols say of a running Pico.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as abi from '../../../assembly/interface.js';
import { EmulatedPico, type PicoOptions } from '../../../host-sim/emulator/pico.js';
import {
  buttonsIn,
  type BoardName,
  WIRINGS,
  type Wiring,
} from '../../../host-sim/emulator/board/wirings.js';
import { ALL_BUTTONS } from '../../../host-sim/play/buttons.js';
import type { HostAbilities } from '../../../host-sim/module/abilities.js';
import { moduleInFlash } from '../../../host-sim/pico/cart.js';
import type { ChipName } from '../../../host-sim/pico/chips.js';
import { type EngineName, withEngine } from '../../../host-sim/pico/engines.js';
import { uf2ByChip } from '../../../host-sim/pico/rom-drive.js';
import { uf2Name } from '../../../host-sim/pico/stock-boards.js';
import { DEFAULT_BOARD } from '../../../host-sim/pico/board.js';
import { EmulatedPico2 } from '../../../host-sim/emulator/rp2350/pico2.js';

export interface ElfSymbol {
  readonly name: string;
  readonly address: number;
  /** The source file, where the ELF names one. */
  readonly file: string;
}

/** What the firmware should tell the module of a board that is wired so. */
export function abilitiesOf(wiring: {
  buttons: Wiring['buttons'];
  piezo?: number | undefined;
  backlight?: number;
  stick?: Wiring['stick'];
  glass?: Wiring['glass'];
}): HostAbilities {
  return {
    missingButtons: ALL_BUTTONS & ~buttonsIn(wiring),
    scanHz: wiring.glass?.controller === 'ili9341' ? 0 : 60,
    flags:
      abi.HOST_KEEPS_REPLAYS |
      (wiring.piezo === undefined ? abi.HOST_LACKS_SOUND : 0) |
      (wiring.backlight === undefined ? abi.HOST_LACKS_BACKLIGHT : 0),
  };
}

/** In order of address. */
function readSymbols(elf: string, ...options: string[]): ElfSymbol[] {
  return execFileSync('arm-none-eabi-nm', ['-n', '--defined-only', ...options, elf])
    .toString()
    .trim()
    .split('\n')
    .map((line) => {
      const [address = '', , name = '', file = ''] = line.split(/\s/);
      return { name, address: parseInt(address, 16), file };
    });
}

export class Firmware {
  private static readonly read = new Map<string, Firmware>();
  private readonly addresses: readonly ElfSymbol[];

  constructor(
    readonly board: BoardName,
    readonly uf2: Uint8Array,
    private readonly elf: string,
    private readonly chip: ChipName = 'rp2040',
  ) {
    this.addresses = readSymbols(elf);
  }

  /** With their source files, which take most of a second to look up. */
  get symbols(): readonly ElfSymbol[] {
    return readSymbols(this.elf, '-l');
  }

  static of(
    board: BoardName = DEFAULT_BOARD,
    chip: ChipName = 'rp2040',
    engine: EngineName = 'port',
  ): Firmware {
    const name = withEngine(uf2Name(board, chip), engine);
    if (!Firmware.read.has(name)) {
      const elf = `build/chips/${chip}/${withEngine('picomino.elf', engine)}`;
      Firmware.read.set(name, new Firmware(board, readFileSync(`build/${name}`), elf, chip));
    }
    return Firmware.read.get(name)!;
  }

  /** What the firmware should tell the module of this board. */
  get host(): HostAbilities {
    // The first board's piezo is an option, left out of its stock header.
    const hasPiezo = this.board !== 'pico-lcd-1.3';
    return abilitiesOf({ ...WIRINGS[this.board], ...(hasPiezo ? {} : { piezo: undefined }) });
  }

  /** A static variable's symbol may have a number after its name. */
  addressOf(name: string): number {
    const symbol = this.addresses.find((known) => known.name.replace(/\.\d+$/, '') === name);
    if (!symbol) throw new Error(`the firmware has no symbol ${name}`);
    return symbol.address;
  }

  /** A board of its kind with this firmware and then any `more` UF2s on it, switched off. */
  flash(options: PicoOptions = {}, ...more: Uint8Array[]): EmulatedPico {
    const { board, chip } = this;
    const pico = new (chip === 'rp2040' ? EmulatedPico : EmulatedPico2)({
      board,
      expectedSpiHz: WIRINGS[board].spiHz,
      ...options,
    });
    for (const file of [this.uf2, ...more])
      pico.loadUf2(chip === 'rp2040' ? file : uf2ByChip(file).get(chip)!);
    return pico;
  }

  /** RAM that the heap has never reached. */
  unusedHeapBytes(pico: EmulatedPico): number {
    return this.addressOf('__HeapLimit') - pico.machine.chip.readUint32(this.addressOf('heap_end'));
  }

  get stackBytes(): number {
    return this.addressOf('__StackTop') - this.addressOf('__StackBottom');
  }

  deepestStackBytes(pico: EmulatedPico): number {
    return this.addressOf('__StackTop') - pico.machine.processor.lowestSp;
  }
}

/** At the entry of game_boot or game_update, where r0 is the place for the result. */
export function argumentsOf(pico: EmulatedPico): Uint32Array {
  return pico.machine.chip.core.registers.subarray(1, 4);
}

/** The .wasm in a Pico's flash. */
export function moduleIn(pico: EmulatedPico): Uint8Array<ArrayBuffer> {
  return moduleInFlash(pico.flash.bytes);
}
