// Packs tunes and effects for assembly/audio/. Numbers are little-endian, and offsets count from
// the start of the block.
//
//   block   a u16 offset for each tune, then the tunes, each aligned to 4
//   tune    u32 tick and u32 hurried tick, in 256ths of a ms; a u16 offset for each part played; 0
//   part    changes, then a byte of 0
//   change  a byte whose bits 0-2 name voices and bits 3-7 count ticks; a pitch for each such voice
import { readFileSync, readdirSync } from 'node:fs';
import { decodeText } from '../../module/scenario/text.js';
import { wordsOf } from './sheets.js';
import {
  HELD,
  HIGHEST_PITCH,
  type Part,
  REST,
  type Step,
  type Tune,
  hertzOf,
  pitchOf,
  readTune,
} from './tune-text.js';

const TUNE_FOLDER = 'assembly/audio/tunes/';
const ROOT = new URL('../../../', import.meta.url);

const TICKS_PER_STEP = 4;
const TICKS_SHIFT = 3;
const MOST_TICKS = 31;
const LARGEST_U16 = 0xffff;

const u16 = (value: number): number[] => [value & 0xff, value >> 8];
const u32 = (value: number): number[] => [...u16(value & LARGEST_U16), ...u16(value >>> 16)];

/**
 * A voice's pitch at each tick. A port holds only a pitch, so a note ends one tick early where the
 * same one follows it. `followers` are the steps that may come after the last.
 */
function pitchesByTick(steps: Step[], followers: (Step | undefined)[]): number[] {
  let pitch = REST;
  return steps.flatMap((step, index) => {
    if (step !== HELD) pitch = step;
    const next = index + 1 < steps.length ? [steps[index + 1]] : followers;
    const ticks = new Array<number>(TICKS_PER_STEP).fill(pitch);
    return next.includes(pitch) ? ticks.fill(REST, -1) : ticks;
  });
}

/** Its first change sets every voice, so that any part may come before it. */
function packPart(part: Part, followers: Part[]): number[] {
  const voices = part.map((steps, voice) =>
    pitchesByTick(
      steps,
      followers.map((follower) => follower[voice]?.[0]),
    ),
  );
  const changes: { voiceBits: number; pitches: number[]; ticks: number }[] = [];
  voices[0]?.forEach((_, tick) => {
    const changing = voices.filter((pitches) => pitches[tick] !== pitches[tick - 1]);
    const last = changes.at(-1);
    if (last && changing.length === 0 && last.ticks < MOST_TICKS) last.ticks++;
    else {
      changes.push({
        voiceBits: changing.reduce((bits, pitches) => bits | (1 << voices.indexOf(pitches)), 0),
        pitches: changing.map((pitches) => pitches[tick] ?? REST),
        ticks: 1,
      });
    }
  });
  const bytes = changes.flatMap(({ voiceBits, pitches, ticks }) => [
    voiceBits | (ticks << TICKS_SHIFT),
    ...pitches,
  ]);
  return [...bytes, 0];
}

function packTune({ tempo, hurriedTempo, stepsPerBeat, parts }: Tune, start: number): number[] {
  const tick = (beats: number): number[] =>
    u32(Math.round((256 * 60_000) / (beats * stepsPerBeat * TICKS_PER_STEP)));
  const tempos = [...tick(tempo), ...tick(hurriedTempo)];
  const bodyStart = start + tempos.length + 2 * (parts.length + 1);
  const offsets = new Map<Part, number>();
  let body: number[] = [];
  for (const part of new Set(parts)) {
    offsets.set(part, bodyStart + body.length);
    const followers = parts.filter((_, index) => parts.at(index - 1) === part);
    body = body.concat(packPart(part, followers));
  }
  return [...tempos, ...parts.flatMap((part) => u16(offsets.get(part) ?? 0)), ...u16(0), ...body];
}

export function packTunes(tunes: Tune[]): number[] {
  let block = new Array<number>(2 * tunes.length).fill(0);
  tunes.forEach((tune, index) => {
    while (block.length % 4 !== 0) block.push(0);
    block.splice(2 * index, 2, ...u16(block.length));
    block = block.concat(packTune(tune, block.length));
  });
  if (block.length > LARGEST_U16) {
    throw new Error(`the tunes take ${block.length} bytes, and ${LARGEST_U16} is the most`);
  }
  return block;
}

/** Pairs of pitch and ms, ending with 0, 0. */
export function packEffect(notes: string): number[] {
  const pairs = wordsOf(notes).flatMap((note) => {
    const [, name, ms] = /^(.+):(\d+)$/.exec(note) ?? [];
    if (name === undefined || Number(ms) < 1 || Number(ms) > LARGEST_U16) {
      throw new Error(`"${note}" is not a note and 1 to ${LARGEST_U16} ms, such as C6:50`);
    }
    return [pitchOf(name), Number(ms)];
  });
  return [...pairs, 0, 0];
}

/** Every tune in the folder, in the order of their names. */
export function readTunes(folder = new URL(TUNE_FOLDER, ROOT)): Tune[] {
  const names = readdirSync(folder).filter((name) => /^[^.].*\.txt$/i.test(name));
  if (names.length === 0) throw new Error(`${TUNE_FOLDER} holds no tune`);
  return names.sort().map((name) => {
    const bytes = readFileSync(new URL(encodeURIComponent(name), folder));
    return readTune(decodeText(bytes), TUNE_FOLDER + name);
  });
}

/** The source of the constant that a macro of sound stands for, or null if it is no such macro. */
export function expandMusic(macro: string, argument: string): string | null {
  if (macro === 'notes') return `memory.data<u16>([${packEffect(argument).join()}])`;
  if (macro !== 'music' && macro !== 'musicCount') return null;
  switch (`${macro}('${argument}')`) {
    case "music('tunes')":
      return `memory.data<u8>([${packTunes(readTunes()).join()}], 4)`;
    case "musicCount('tunes')":
      return String(readTunes().length);
    case "music('pitches')": {
      const hertz = Array.from({ length: HIGHEST_PITCH + 1 }, (_, pitch) => hertzOf(pitch));
      return `memory.data<u16>([${hertz.join()}])`;
    }
    default:
      throw new Error(`there is no ${macro}('${argument}')`);
  }
}
