// `picomino doctor`, against the firmware in each state that a first owner may find it in.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { examine } from '../../host-sim/cli/doctor/examine.js';
import type { EmulatedPico } from '../../host-sim/emulator/pico.js';
import { KNOWN_REPLAY, KNOWN_RESULT } from '../../host-sim/pico/known-game.js';
import { Link, type Wire } from '../../host-sim/pico/link.js';
import { percentile } from '../bench/figure.js';
import { timeEdge } from '../bench/probes.js';
import { picomino } from '../simulator/support/command.js';
import { newFolder } from '../simulator/support/folders.js';
import { Cable } from './support/cable.js';
import { Firmware } from './support/firmware.js';
import { HARD_DROP, startGame } from './support/games.js';
import { compileToy, toyCart } from './support/toy-module.js';
import { Twins } from './support/twins.js';

const PASSES = /Stored game: plays to its known result/;

async function reportOver(wire: Wire): Promise<{ text: string; isBad: boolean }> {
  const findings = [];
  for await (const finding of examine(new Link(wire))) findings.push(finding);
  return {
    text: findings.map(({ line }) => line).join('\n'),
    isBad: findings.some(({ isBad }) => isBad),
  };
}

const reportOn = (pico: EmulatedPico) => reportOver(new Cable(pico));

test('in the middle of a game it reports everything, and the game is kept', async () => {
  const twins = startGame({ mode: 'marathon', seed: 1 });
  twins.tap(HARD_DROP, 300);
  const timesMs = Array.from({ length: 64 }, (_, press) => {
    twins.hold(0);
    twins.wait(12);
    const { ms } = timeEdge(twins, press % 2 ? abi.BUTTON_LEFT : abi.BUTTON_RIGHT)!;
    twins.wait(12);
    return ms;
  });
  const { text, isBad } = await reportOn(twins.pico);
  for (const line of [
    /^Version: \d/m,
    /^Chip: RP2040/m,
    /^Board: pico-lcd-1.3, ST7789 on 240x240/m,
    /^Pins: SCK=10 MOSI=11 /m,
    /^Clocks: system 125.00 MHz, panel 62.50 MHz$/m,
    /^Flash: id ef4015, 2048 KB, read with ebh at 62.50 MHz$/m,
    /^Engine: .*ported$/m,
    /^Last fault: none/m,
    /^Buttons held: LEFT$/m,
    PASSES,
  ]) {
    assert.match(text, line);
  }
  const medianMs = Number(/median ([\d.]+) ms/.exec(text)?.[1]);
  assert.ok(
    Math.abs(medianMs - percentile(timesMs, 50)) < 0.04,
    `${medianMs}, ${percentile(timesMs, 50)}`,
  );
  assert.deepEqual([isBad, twins.pico.faults], [false, []]);

  twins.pico.run(500);
  twins.pico.cutPower();
  const { mode, pieces } = new Twins(twins.pico).node.report();
  assert.deepEqual({ mode, pieces }, { mode: 'marathon', pieces: 1 });
});

test('it does not end a puzzle to play its game', async () => {
  const twins = new Twins();
  twins.wait(1);
  for (const label of ['LEARN', 'PUZZLES']) twins.choose(label);
  twins.tap(abi.BUTTON_A);
  assert.match((await reportOn(twins.pico)).text, /Stored game: not tried, since it would end/);
  twins.assertSamePicture('the puzzle');
});

test('it answers on the fault screen, and remembers the fault after the restart', async () => {
  const pico = Firmware.of().flash({}, toyCart(await compileToy({ press: 'unreachable();' })));
  pico.powerOn();
  pico.run(500);
  assert.match((await reportOn(pico)).text, /none timed yet.*\n.*this cart plays no replays/);
  pico.tap('a');
  pico.run(2500);
  const { text, isBad } = await reportOn(pico);
  assert.match(
    text,
    /Showing: a fault.*\nLast fault: Game trap: unreachable[^]*no game is running/,
  );
  assert.ok(isBad);
  pico.tap('a');
  pico.run(600);
  assert.match((await reportOn(pico)).text, /Showing: the game.*\nLast fault: Game trap/);
});

test('it answers in the self-test, which a stuck button brings up', async () => {
  const pico = Firmware.of().flash();
  pico.setButton('b', true);
  pico.powerOn();
  pico.run(600);
  assert.match((await reportOn(pico)).text, /Showing: the self-test[^]*Buttons held: B\n/);
});

test('a game that ends otherwise than is known fails', async () => {
  const link = new Link(new Cable(new Twins().pico));
  const tried = await link.tryReplay(KNOWN_REPLAY);
  link.tryReplay = async () => ({ ...tried!, score: KNOWN_RESULT.score + 1 });
  let last;
  for await (const finding of examine(link)) last = finding;
  assert.match(last!.line, /FAILED: it gave score 5395/);
  assert.ok(last!.isBad);
  assert.deepEqual(KNOWN_REPLAY, readFileSync('tests/fixtures/format-2/sprint20.pmr'));
});

test('on a Pico 2 with stock wasm3, it names both, and the game plays', async () => {
  const firmware = Firmware.of('pico-lcd-1.3', 'rp2350', 'stock');
  const { text } = await reportOn(new Twins(firmware.flash(), firmware).pico);
  assert.match(text, /Chip: RP2350[^]*Flash: id ef4015[^]*Engine: .*stock/);
  assert.match(text, PASSES);
});

test('of a Pico that does not answer, it gives what that has said', async () => {
  let nowMs = 0;
  const said = 'Picomino 1.0.0 on custom, 4100 bytes of RAM free\r\nFault: No game: Flash it.\r\n';
  const read = async (ms: number) => ((nowMs += ms), Buffer.from(said));
  const { text, isBad } = await reportOver({ nowMs: () => nowMs, write: () => undefined, read });
  assert.match(
    text,
    /It said: Picomino 1.0.0 on custom[^]*It said: Fault: No game[^]*Trouble: no answer/,
  );
  assert.ok(isBad);
});

test('the command prints its block even when the port is not there', () => {
  const { status, stdout } = picomino(['doctor', '--port', join(newFolder(), 'none')]);
  assert.match(
    stdout,
    /^Command: +picomino doctor .*Node .*\nPort: .*\nTrouble: +there is no port/,
  );
  assert.equal(status, 1);
});
