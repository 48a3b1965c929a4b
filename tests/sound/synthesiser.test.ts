import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as abi from '../../assembly/interface.js';
import { SAMPLE_RATE, Synthesiser } from '../../host-sim/cli/sound/synthesiser.js';
import { VOICES } from '../../host-sim/module/voices.js';
import { amplitudeAt, sharpestBend, sounds } from './listening.js';

const { PORT_VOICE_LEAD_HZ: LEAD, PORT_VOICE_HARMONY_HZ: HARMONY, PORT_VOICE_BASS_HZ: BASS } = abi;

function render(...moments: [ports: Record<number, number>, ms: number][]) {
  const synthesiser = new Synthesiser();
  const runs = moments.map(([ports, ms]) => {
    synthesiser.follow({ port: (address) => ports[address] ?? 0 });
    return [...synthesiser.render(ms)];
  });
  return Float32Array.from(runs.flat());
}

test('four voices sound together, each at its own pitch and no other', () => {
  const chord = { [abi.PORT_EFFECT_HZ]: 1568, [LEAD]: 659, [HARMONY]: 494, [BASS]: 147 };
  const samples = render([chord, 300]);
  for (const hertz of Object.values(chord)) assert.ok(sounds(samples, SAMPLE_RATE, hertz));
  for (const hertz of [131, 523, 698, 1661]) assert.ok(!sounds(samples, SAMPLE_RATE, hertz));
});

test("a module's piezo tone is heard, but not twice when it is the lead", () => {
  assert.ok(sounds(render([{ [abi.PORT_TONE_HZ]: 880 }, 100]), SAMPLE_RATE, 880));
  assert.deepEqual(
    render([{ [abi.PORT_TONE_HZ]: 880, [LEAD]: 880 }, 50]),
    render([{ [LEAD]: 880 }, 50]),
  );
});

test('a note begins on its millisecond, changes and ends without a click, and dies away', () => {
  const samples = render([{}, 7], [{ [BASS]: 110 }, 93], [{ [BASS]: 147 }, 101], [{}, 200]);
  assert.equal(
    samples.findIndex((sample) => sample !== 0),
    (7 * SAMPLE_RATE) / 1000,
  );
  assert.ok(sharpestBend(samples) < 0.005);
  assert.ok(samples.subarray(-SAMPLE_RATE / 10).every((sample) => Math.abs(sample) < 1e-4));
});

test('a harmonic too high for the sample rate does not fold back as a false pitch', () => {
  const samples = render([{ [HARMONY]: 4186 }, 100]);
  assert.ok(amplitudeAt(samples, SAMPLE_RATE, SAMPLE_RATE - 7 * 4186) < 1e-4);
});

test('all the voices at their peaks stay below full scale', () => {
  const crestOf = (harmonics: readonly number[]) =>
    Math.max(
      ...Array.from({ length: 1000 }, (_, at) =>
        harmonics.reduce(
          (sum, each, n) => sum + each * Math.sin(((n + 1) * at * Math.PI) / 500),
          0,
        ),
      ),
    );
  assert.ok(VOICES.reduce((sum, { peak, harmonics }) => sum + peak * crestOf(harmonics), 0) < 1);
});
