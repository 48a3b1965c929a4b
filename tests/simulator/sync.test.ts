// What `picomino sync` says when there is no Pico that it can talk to. Every port is one of our own.
import assert from 'node:assert/strict';
import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, describe, test } from 'node:test';
import { packRecord } from '../../host-sim/pico/backup.js';
import { choosePico, portsInSysfs } from '../../host-sim/pico/find-port.js';
import { FrameReader, frameOf } from '../../host-sim/pico/link-frames.js';
import { SerialWire, whyNotOpen } from '../../host-sim/pico/serial-wire.js';
import { type Outcome, PseudoPort, runSync } from '../emulated/support/cable.js';
import { newFolder } from './support/folders.js';
import { fileOf, filesIn } from './support/game.js';

const BOOT_LINE = 'Picomino 1.0.0 on pico-lcd-1.3, 82816 bytes of RAM free\r\n';
const SAVE = readFileSync('tests/fixtures/format-1.sav');

function newPort(): PseudoPort {
  const port = new PseudoPort();
  after(() => port.close());
  return port;
}

function assertRefused({ status, stdout, stderr }: Outcome, message: RegExp): void {
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, message);
}

/** An environment in which the system lists just these devices: path, vendor, product. */
function listing(...devices: [string, string, string][]): Record<string, string> {
  const entries = devices.map(
    ([path, vendor, product], index) =>
      `P: /devices/${index}\nN: ttyACM${index}\nE: DEVNAME=${path}\n` +
      `E: ID_VENDOR_ID=${vendor}\nE: ID_MODEL_ID=${product}\n`,
  );
  const udevadm = fileOf('udevadm', `#!/bin/sh\necho '${entries.join('\n')}'\n`);
  chmodSync(udevadm, 0o755);
  return { PATH: dirname(udevadm) };
}

/** A device that gives `answer` to whatever it is sent. */
function syncWithDevice(
  answer: (request: Buffer) => Uint8Array,
  data = newFolder(),
): Promise<Outcome> {
  const [port, reader] = [newPort(), new FrameReader()];
  return runSync(['--port', port.path], data, () => {
    for (const request of reader.take(port.read())) port.write(answer(request));
  });
}

// Those that wait out the silence do so side by side.
describe('a port that does not answer', { concurrency: true }, () => {
  for (const [name, text, message] of [
    ['older firmware', BOOT_LINE, /has older firmware, which cannot sync\. .*`picomino flash`/],
    ['another program', '', /nothing on \/dev\/\S+ answers.*older firmware.*`picomino flash`/],
    ['a fault', `${BOOT_LINE}Fault: No game: \x1b[2J.\r\n`, /fault \(No game: \\u001b\[2J\)/],
    ['the self-test', `${BOOT_LINE}Self-test\r\n`, /self-test\. Plug it in again/],
  ] as const) {
    test(`is told to be ${name}`, async () => {
      const data = newFolder();
      assertRefused(await syncWithDevice(() => Buffer.from(text), data), message);
      assert.deepEqual(filesIn(data), []);
    });
  }
});

describe(
  'finding the Pico',
  { concurrency: true, skip: process.platform !== 'linux' && 'the list is faked through udevadm' },
  () => {
    const search = (env: Record<string, string>, meanwhile?: () => void): Promise<Outcome> =>
      runSync([], newFolder(), meanwhile, env);

    test('none', async () => {
      const modem = newPort();
      assertRefused(
        await search(listing([modem.path, '1199', '9071'])),
        /no Pico was found.*cable/,
      );
      assert.equal(modem.read().length, 0);
    });

    test('two', async () => {
      const [one, two] = [newPort().path, newPort().path];
      const outcome = await search(listing([one, '2e8a', '000a'], [two, '2e8a', '0009']));
      assertRefused(outcome, new RegExp(`2 Picos.*\n.*--port ${one}\n.*--port ${two}\n$`));
    });

    test('one that runs MicroPython', async () => {
      const outcome = await search(listing([newPort().path, '2e8a', '0005']));
      assertRefused(outcome, /runs another program: `picomino flash`/);
    });

    test('one, beside a debug probe, with firmware from the future', async () => {
      const [probe, pico, reader] = [newPort(), newPort(), new FrameReader()];
      const env = listing([probe.path, '2e8a', '000c'], [pico.path, '2e8a', '000a']);
      const outcome = await search(env, () => {
        for (const [, , ...tag] of reader.take(pico.read()))
          pico.write(frameOf(Buffer.from([2, 0x81, ...tag])));
      });
      assertRefused(outcome, /firmware is newer than this command/);
    });
  },
);

test('without udevadm the ports come from sysfs, where the name tells the game from other firmware', () => {
  const sys = newFolder();
  ['Pico', 'Picomino'].forEach((product, index) => {
    const [device, tty] = [join(sys, `usb${index}`), join(sys, 'tty', `ttyACM${index}`)];
    for (const folder of [join(device, 'interface'), tty]) mkdirSync(folder, { recursive: true });
    symlinkSync(join(device, 'interface'), join(tty, 'device'));
    for (const [file, text] of Object.entries({ idVendor: '2e8a', idProduct: '000a', product })) {
      writeFileSync(join(device, file), `${text}\n`);
    }
  });
  assert.equal(choosePico(portsInSysfs(join(sys, 'tty'))), '/dev/ttyACM1');
});

test('no permission on the port', async () => {
  const { path } = newPort();
  chmodSync(path, 0);
  // Root may open anything, so the command stops being root once it has loaded all that it needs.
  const preload = fileOf(
    'as-nobody.cjs',
    `const { prototype } = require(${JSON.stringify(join(process.cwd(), 'node_modules/serialport'))}).SerialPort;
    const { open } = prototype;
    prototype.open = function (done) {
      if (process.getuid() === 0) process.setuid(65534);
      open.call(this, done);
    };`,
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  const outcome = await runSync(['--port', path], newFolder(), undefined, env);
  assertRefused(outcome, /no permission to open \/dev\/.*sudo usermod -aG \w+ \$USER/);
});

test('a port that is in use, is not there, or is no port', async () => {
  const { path } = newPort();
  const first = await SerialWire.open(path);
  await assert.rejects(SerialWire.open(path), /in use by another program/);
  await first.close();
  await assert.rejects(SerialWire.open(join(newFolder(), 'tty')), /there is no port .*Plug/);
  await assert.rejects(SerialWire.open(''), /--port needs/);
  const file = fileOf('notes.txt', 'kept');
  await assert.rejects(SerialWire.open(file), /cannot be opened as a serial port/);
  assert.equal(readFileSync(file, 'utf8'), 'kept');
  assert.match(whyNotOpen('COM3', 'Opening COM3: Access denied'), /in use/);
  assert.match(whyNotOpen('COM3', 'Opening COM3: File not found'), /there is no port COM3/);
});

describe('--restore refuses a bad file before it opens the port', { concurrency: 2 }, () => {
  const record = packRecord({ gameId: 'mine', save: SAVE });
  for (const [name, contents, message] of [
    ['empty', '', /the file is empty/],
    ['a replay', readFileSync('tests/fixtures/format-1-dig.pmr'), /not a Picomino save/],
    ['cut short', SAVE.subarray(0, -1), /the save is damaged or cut short/],
    ['too long', Buffer.concat([SAVE, Buffer.alloc(100_000)]), /the save is damaged/],
    ["another game's, cut short", record.subarray(0, -1), /the backup is damaged or cut short/],
  ] as const) {
    test(name, async () => {
      const port = newPort();
      const args = ['--port', port.path, '--restore', fileOf('old.sav', contents)];
      assertRefused(await runSync(args, newFolder()), new RegExp(`old\\.sav: ${message.source}`));
      assert.equal(port.read().length, 0);
    });
  }
});
