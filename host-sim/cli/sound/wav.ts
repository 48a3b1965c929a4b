// A WAV file of one channel of 16-bit samples: a header, then the samples in any number of runs.
const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;
const FULL_SCALE = 0x7fff;
const FORMAT_PCM = 1;

/** The format counts its length in 32 bits. */
export const MAX_WAV_SAMPLES = Math.floor((2 ** 32 - 1 - HEADER_BYTES) / SAMPLE_BYTES);

export function wavHeader(sampleRate: number, sampleCount: number): Uint8Array {
  const header = Buffer.alloc(HEADER_BYTES);
  header.write('RIFF', 0);
  header.writeUInt32LE(HEADER_BYTES - 8 + sampleCount * SAMPLE_BYTES, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(FORMAT_PCM, 20);
  header.writeUInt16LE(1, 22);
  header.writeUInt32LE(sampleRate, 24);
  header.writeUInt32LE(sampleRate * SAMPLE_BYTES, 28);
  header.writeUInt16LE(SAMPLE_BYTES, 32);
  header.writeUInt16LE(8 * SAMPLE_BYTES, 34);
  header.write('data', 36);
  header.writeUInt32LE(sampleCount * SAMPLE_BYTES, 40);
  return header;
}

export function wavSamples(samples: Float32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(samples.length * SAMPLE_BYTES));
  samples.forEach((sample, index) => {
    view.setInt16(index * SAMPLE_BYTES, Math.round(sample * FULL_SCALE), true);
  });
  return new Uint8Array(view.buffer);
}
