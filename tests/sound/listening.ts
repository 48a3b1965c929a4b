import assert from 'node:assert/strict';

/** Reads a WAV file by the format's own fields, as samples from -1 to 1. */
export function readWav(file: Buffer) {
  assert.equal(file.toString('latin1', 0, 4) + file.toString('latin1', 8, 16), 'RIFFWAVEfmt ');
  assert.equal(file.readUInt32LE(4), file.length - 8);
  const [format, channels, frameBytes, bits] = [20, 22, 32, 34].map((at) => file.readUInt16LE(at));
  assert.deepEqual([format, channels, frameBytes, bits], [1, 1, 2, 16]);
  const rate = file.readUInt32LE(24);
  assert.equal(file.readUInt32LE(28), 2 * rate);
  assert.equal(file.toString('latin1', 36, 40), 'data');
  assert.equal(file.readUInt32LE(40), file.length - 44);
  const length = (file.length - 44) / 2;
  const samples = Float32Array.from({ length }, (_, at) => file.readInt16LE(44 + 2 * at) / 32768);
  return { rate, samples };
}

/** The amplitude of one frequency, through a Hann window. */
export function amplitudeAt(samples: Float32Array, rate: number, hertz: number) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, at) => {
    const weighted = sample * (1 - Math.cos((2 * Math.PI * at) / samples.length));
    real += weighted * Math.cos((2 * Math.PI * hertz * at) / rate);
    imaginary += weighted * Math.sin((2 * Math.PI * hertz * at) / rate);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** Whether a pitch is there, and stands out from the quarter tones on each side. */
export function sounds(samples: Float32Array, rate: number, hertz: number) {
  const [below, at, above] = [-1, 0, 1].map((quarterTones) =>
    amplitudeAt(samples, rate, hertz * 2 ** (quarterTones / 24)),
  );
  return at > 0.02 && at > below && at > above;
}

/** A click is a sudden bend in the wave, which the second difference shows. */
export function sharpestBend(samples: Float32Array) {
  let sharpest = 0;
  for (let at = 2; at < samples.length; at++) {
    sharpest = Math.max(sharpest, Math.abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
  }
  return sharpest;
}

/** One voice's notes, from every voice's pitch at each millisecond. */
export function notesOf(heard: number[][], voice: number) {
  const notes: { hertz: number; fromMs: number; toMs: number }[] = [];
  heard.forEach((pitches, ms) => {
    if (pitches[voice] === notes.at(-1)?.hertz) notes.at(-1)!.toMs++;
    else notes.push({ hertz: pitches[voice], fromMs: ms, toMs: ms + 1 });
  });
  return notes.filter(({ hertz }) => hertz !== 0);
}
