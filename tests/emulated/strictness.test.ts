// Each of the emulator's checks fires on a program that makes the mistake, and none on the same
// program without it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { boot2Checksum } from '../../host-sim/emulator/chip/boot-rom.js';
import { BusError, type FaultKind, hex } from '../../host-sim/emulator/faults.js';
import { FLASH_START, RAM_BYTES } from '../../host-sim/emulator/chip/memory-map.js';
import { Noise } from '../../host-sim/emulator/noise.js';
import { EmulatedPico, type PicoOptions } from '../../host-sim/emulator/pico.js';
import { PANEL_SIZE } from '../../host-sim/emulator/board/panel.js';
import { WIRINGS } from '../../host-sim/emulator/board/wirings.js';
import { writeUf2 } from '../../host-sim/pico/uf2.js';

const MISTAKE_AT = 0x10008000;
const SCRATCH_SECTOR = 0x10000;
const OUTCOME = 0x4005800c;
const BUTTONS_READ = 0x40058010;
const OUTCOMES = ['stuck', 'finished', 'fault handled', 'restarted'] as const;
const WAVESHARE = WIRINGS['pico-lcd-1.3'];
const PATTERN = Uint16Array.from(
  { length: PANEL_SIZE * PANEL_SIZE },
  (_, index) => (Math.floor(index / PANEL_SIZE) << 8) | (index % PANEL_SIZE),
);
const COUNTING = Uint8Array.from({ length: 256 }, (_, index) => index);

const program = readFileSync('build/emulated/mistakes.bin');
program.writeUInt32LE(boot2Checksum(program), 252);

function boot(mistake: string, options: PicoOptions = {}): EmulatedPico {
  const uf2 = writeUf2([
    { address: FLASH_START, bytes: program },
    { address: MISTAKE_AT, bytes: Buffer.from(`${mistake}\0`) },
  ]);
  return EmulatedPico.boot(uf2, { expectedSpiHz: WAVESHARE.spiHz, ...options });
}

function finish(pico: EmulatedPico): (typeof OUTCOMES)[number] {
  const outcome = (): number => pico.machine.chip.readUint32(OUTCOME);
  pico.runUntil(() => outcome() !== 0, 1000, 5);
  return OUTCOMES[outcome()]!;
}

function assertFault(pico: EmulatedPico, kind: FaultKind, message: RegExp): void {
  assert.ok(
    pico.faults.some((fault) => fault.kind === kind && message.test(fault.message)),
    JSON.stringify(pico.faults),
  );
}

const scratchPage = (pico: EmulatedPico): Uint8Array =>
  pico.flash.bytes.slice(SCRATCH_SECTOR, SCRATCH_SECTOR + 256);

test('with no mistake there is no fault, and the picture and the flash are right', () => {
  const pico = boot('none');
  assert.equal(finish(pico), 'finished');
  assert.deepEqual(pico.faults, []);
  assert.deepEqual(pico.pixels(), PATTERN);
  assert.equal(pico.backlight, 1);
  assert.deepEqual(scratchPage(pico), COUNTING);
});

describe('a mistake is the first fault reported', () => {
  const cases: [mistake: string, kind: FaultKind, message: RegExp][] = [
    ['wrong SPI block', 'spi-pins', /spi0 .* cannot reach GP10/],
    ['MOSI unselected', 'spi-pins', /GP11 is not set to SPI/],
    ['SPI disabled', 'spi-pins', /while disabled/],
    ['mode 1', 'spi-mode', /mode 1/],
    ['mode 2', 'spi-mode', /mode 2/],
    ['mode 3', 'spi-mode', /mode 3/],
    ['halved clock', 'spi-clock', /31250000 Hz, not 62500000/],
    ['overclock', 'spi-clock', /too fast/],
    ['9-bit frames', 'spi-framing', /9 bits/],
    ['early DC', 'spi-framing', /DC moved/],
    ['early CS', 'spi-framing', /CS moved/],
    ['brief CS', 'spi-framing', /under 40 ns/],
    ['early frame size', 'spi-framing', /format changed/],
    ['no reset', 'panel-timing', /before any reset/],
    ['short reset', 'panel-timing', /under 10 µs/],
    ['no wait after reset', 'panel-timing', /0x36 came during/],
    ['early SLPOUT', 'panel-timing', /0x11 came during/],
    ['no wait after SLPOUT', 'panel-timing', /0x3a came during/],
    ['early SLPIN', 'panel-timing', /0x10 came during/],
    ['short command', 'panel-command', /0x2a was cut short/],
    ['shift of 80', 'panel-address', /outside the 240x240/],
    ['backwards window', 'panel-address', /ends before it starts/],
    ['no COLMOD', 'panel-colour', /COLMOD/],
    ['no INVON', 'panel-colour', /INVON/],
    ['unpainted row', 'panel-noise', /before every pixel/],
    ['no pull-up', 'pull-up', /GP15 \(a\)/],
    ['driven button', 'pin-conflict', /GP15/],
    ['interrupts on', 'flash', /interrupts on/],
    ['flash written from flash', 'flash', /read while flash was switched/],
    ['source in flash', 'flash', /not in RAM/],
    ['XIP left on', 'flash', /without leaving/],
    ['unaligned erase', 'flash', /not whole 4096s/],
    ['stack into the next bank', 'stack-overflow', /0x20041000/],
    ['stack out of RAM', 'stack-overflow', /0x20000000/],
    ['DMA from nowhere', 'dma', /0x30000000/],
    ['unknown command', 'unmodelled', /command 0x37/],
    ['unknown register', 'unmodelled', /VREG/],
    ['unknown ROM routine', 'unmodelled', /"ZZ"/],
  ];
  for (const [mistake, kind, message] of cases) {
    test(mistake, () => {
      const pico = boot(mistake);
      pico.runUntil(() => pico.faults.length > 0, 1000);
      assert.equal(pico.faults[0]?.kind, kind, JSON.stringify(pico.faults));
      assert.match(pico.faults[0].message, message);
    });
  }
});

describe("a bad access enters the program's HardFault handler", () => {
  const cases: [mistake: string, message: RegExp][] = [
    ['unaligned load', /unaligned 4-byte read/],
    ['unaligned store', /unaligned 4-byte write/],
    ['unaligned halfword', /unaligned 2-byte write/],
    ['store to flash', /write to 0x10000100/],
    ['store to 0', /write to 0x00000000/],
    ['unmapped read', /read of 0x30000000/],
    ['breakpoint', /breakpoint/],
    ['undefined instruction', /undefined instruction/],
    ['even jump', /even address/],
    ['stack out of RAM', /write to 0x1fff/],
  ];
  for (const [mistake, message] of cases) {
    test(mistake, () => {
      const pico = boot(mistake);
      assert.equal(finish(pico), 'fault handled');
      assertFault(pico, 'hard-fault', message);
    });
  }
});

test('a fault in the HardFault handler locks the core up', () => {
  const pico = boot('fault in the handler');
  assert.equal(finish(pico), 'stuck');
  assertFault(pico, 'lockup', /in the HardFault handler/);
});

test('swapped pixel bytes, which no panel can know of, spoil the picture', () => {
  const pico = boot('swapped bytes');
  finish(pico);
  assert.deepEqual(
    pico.pixels(),
    PATTERN.map((pixel) => (pixel << 8) | (pixel >> 8)),
  );
});

test('without INVON the picture is a negative', () => {
  const pico = boot('no INVON');
  finish(pico);
  assert.deepEqual(
    pico.pixels(),
    PATTERN.map((pixel) => ~pixel),
  );
});

test('a panel with no CS must be clocked once before its reset', () => {
  const pico = boot('mode 3', { board: { ...WAVESHARE, cs: undefined, spiModes: [3] } });
  pico.run(10);
  assertFault(pico, 'spi-framing', /before SCK had settled/);
});

test('a button reads high only when it is open and pulled up', () => {
  const readA = (mistake: string, down: boolean): number => {
    const pico = boot(mistake);
    pico.setButton('a', down);
    finish(pico);
    return (pico.machine.chip.readUint32(BUTTONS_READ) >> WAVESHARE.buttons.a) & 1;
  };
  assert.deepEqual(
    [readA('none', false), readA('none', true), readA('no pull-up', false)],
    [1, 0, 0],
  );
});

test('an alarm set for a time already reached does not ring', () => {
  assert.equal(finish(boot('late alarm')), 'stuck');
});

test('the watchdog restarts a hung chip, keeping its scratch registers and flash', () => {
  const pico = boot('hang');
  assert.equal(finish(pico), 'restarted');
  assertFault(pico, 'watchdog', /ran out/);
  assert.equal(pico.restarts, 1);
  assert.notEqual(pico.machine.chip.readUint32(BUTTONS_READ), 0);
  assert.deepEqual(scratchPage(pico), COUNTING);
});

test('a bad boot2 checksum leaves the chip in BOOTSEL', () => {
  const pico = boot('none');
  pico.flash.bytes[100]! ^= 1;
  pico.powerOn();
  assert.equal(pico.state, 'bootsel');
  assertFault(pico, 'boot2', /checksum/);
});

test('boot2 is checked with CRC-32/MPEG-2', () => {
  assert.equal(boot2Checksum(Buffer.from('123456789')), 0x0376e6e7);
});

test('RAM starts as noise', () => {
  const zeros = boot('none').machine.chip.sram.filter((byte) => byte === 0);
  assert.ok(zeros.length < RAM_BYTES / 100);
});

test('each SPI frame takes its bits and two more clocks', () => {
  const pico = boot('halved clock', { expectedSpiHz: undefined });
  finish(pico);
  const [first = 0, second = 0] = pico.panel.changedNanos.subarray(1000);
  assert.equal(Math.round(second - first), 2 * (8 + 2) * 32);
});

test('rubbish in any register is at worst a fault: the emulator neither throws nor prints', (t) => {
  const warn = t.mock.method(console, 'warn', () => undefined);
  const noise = new Noise(1);
  const blocks = Object.keys(boot('none').machine.chip.peripherals).map((key) => +key * 0x1000);
  for (const block of [...blocks, 0x50100000, 0xd0000000, 0xe000e000]) {
    const pico = boot('none');
    for (let offset = 0; offset < 0x1000 && pico.state === 'running'; offset += 4) {
      try {
        pico.machine.chip.readUint32(block + offset);
        pico.machine.chip.writeUint32(block + offset, noise.word());
      } catch (error) {
        assert.ok(error instanceof BusError, `${hex(block + offset)}: ${error}`);
      }
    }
    pico.run(2);
    assert.ok(pico.nowMs >= 2, hex(block));
  }
  assert.deepEqual(
    warn.mock.calls.map((call) => call.arguments[0]),
    [],
  );
});

describe('flash', () => {
  const reach = (pico: EmulatedPico, kind: string): void =>
    assert.ok(pico.runUntil(() => pico.flash.operation?.kind === kind, 1000, 0.05));

  for (const [slowestFlash, eraseMs] of [
    [false, 45],
    [true, 400],
  ] as const) {
    test(`an erase stalls the processor for ${eraseMs} ms`, () => {
      const pico = boot('none', { slowestFlash });
      reach(pico, 'erase');
      const startMs = pico.nowMs;
      reach(pico, 'program');
      assert.equal(Math.round(pico.nowMs - startMs), eraseMs);
    });
  }

  test('a power cut leaves an erase half done', () => {
    const pico = boot('none');
    pico.flash.bytes.fill(0, SCRATCH_SECTOR, SCRATCH_SECTOR + 256);
    reach(pico, 'erase');
    pico.run(20);
    pico.cutPower();
    assert.ok(new Set(scratchPage(pico)).size > 50);
  });

  test('a power cut leaves a write with only some of its bits cleared', () => {
    const pico = boot('none');
    reach(pico, 'program');
    pico.run(0.2);
    pico.cutPower();
    const page = scratchPage(pico);
    assert.notDeepEqual(page, COUNTING);
    assert.ok(page.some((byte) => byte !== 0xff));
    assert.ok(page.every((byte, index) => (byte & index) === index));
  });

  test('programming only clears bits', () => {
    const pico = new EmulatedPico();
    for (const byte of [0x0f, 0x3c]) {
      pico.flash.program(SCRATCH_SECTOR, new Uint8Array(256).fill(byte), () => undefined);
      pico.run(1);
    }
    assert.deepEqual(scratchPage(pico), new Uint8Array(256).fill(0x0c));
  });
});
