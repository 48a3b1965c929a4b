// Reads the notation of assembly/audio/tunes/, which docs/make-it-yours.md explains.
import { wholeNumberIn } from '../../module/words.js';
import { wordsOf } from './sheets.js';

export const VOICES = ['lead', 'harmony', 'bass'] as const;

/** A pitch counts semitones, with C1 as 1. */
export const REST = 0;
export const HIGHEST_PITCH = 85;
const A4 = 46;
const SEMITONES = 'C.D.EF.G.A.B';

/** A step that goes on with the one before it. */
export const HELD = 'held';
export type Step = number | typeof HELD;

/** The steps of each of the VOICES. All three are of one length. */
export type Part = Step[][];

export interface Tune {
  /** Beats a minute. */
  readonly tempo: number;
  readonly hurriedTempo: number;
  readonly stepsPerBeat: number;
  /** In the order of play. A part that is played twice is the same object twice. */
  readonly parts: Part[];
}

const SETTINGS = {
  tempo: { least: 20, most: 400 },
  hurried: { least: 20, most: 500 },
  beats: { least: 1, most: 16 },
  steps: { least: 1, most: 8 },
};
type Setting = keyof typeof SETTINGS;
const USUAL_HURRY = 1.25;

export function hertzOf(pitch: number): number {
  return pitch === REST ? 0 : Math.round(440 * 2 ** ((pitch - A4) / 12));
}

export function pitchOf(name: string): number {
  if (name === '.') return REST;
  const [, letter, sign, octave] = /^([A-G])([#b♯♭]?)(\d)$/i.exec(name) ?? [];
  if (letter === undefined) {
    throw new Error(`"${name}" is no note. Write one as C5, F#4 or Bb3, and a rest as a dot`);
  }
  const shift = sign === '' ? 0 : sign === '#' || sign === '♯' ? 1 : -1;
  const pitch = 1 + 12 * (Number(octave) - 1) + SEMITONES.indexOf(letter.toUpperCase()) + shift;
  if (pitch < 1 || pitch > HIGHEST_PITCH) throw new Error(`${name} is outside C1 to C8`);
  return pitch;
}

class TuneReader {
  private readonly settings: Partial<Record<Setting, number>> = {};
  private readonly parts = new Map<string, Part>();
  private readonly order: string[] = [];
  private part: Part | undefined;

  readLine(line: string): void {
    const [, keyword = '', rest = ''] = /^\s*([^\s|]*)(.*)$/.exec(line) ?? [];
    const voice = VOICES.findIndex((name) => name === keyword);
    if (voice >= 0) this.addBars(voice, rest);
    else if (keyword === 'part') this.beginPart(rest.trim());
    else if (keyword === 'play') this.order.push(...wordsOf(rest).filter(Boolean));
    else if (Object.hasOwn(SETTINGS, keyword)) this.set(keyword as Setting, rest.trim());
    else {
      const keywords = [...Object.keys(SETTINGS), 'play', 'part', ...VOICES].join(', ');
      throw new Error(`a line begins with one of ${keywords}; not "${keyword}"`);
    }
  }

  finish(): Tune {
    const { tempo, hurried } = this.settings;
    if (tempo === undefined) throw new Error('there is no tempo. Add a line such as "tempo 120"');
    if (this.parts.size === 0) throw new Error('there is no part');
    for (const [name, part] of this.parts) this.levelVoices(name, part);
    const order = this.order.length > 0 ? this.order : [...this.parts.keys()];
    return {
      tempo,
      hurriedTempo: hurried ?? tempo * USUAL_HURRY,
      stepsPerBeat: this.stepsPerBeat,
      parts: order.map((name) => {
        const part = this.parts.get(name);
        if (!part) throw new Error(`"play" names the part "${name}", and there is none`);
        return part;
      }),
    };
  }

  private get stepsPerBeat(): number {
    return this.settings.steps ?? 2;
  }

  private get stepsPerBar(): number {
    return (this.settings.beats ?? 4) * this.stepsPerBeat;
  }

  private set(name: Setting, value: string): void {
    const { least, most } = SETTINGS[name];
    if (this.part)
      throw new Error(`"${name}" holds for the whole tune, so it goes above the parts`);
    if (name in this.settings) throw new Error(`"${name}" is given twice`);
    const number = wholeNumberIn(value, least, most);
    if (number === undefined) {
      throw new Error(`"${name}" is a whole number from ${least} to ${most}, not "${value}"`);
    }
    this.settings[name] = number;
  }

  private beginPart(name: string): void {
    if (!/^\S+$/.test(name)) throw new Error('a part has a name of one word');
    if (this.parts.has(name)) throw new Error(`there are two parts called "${name}"`);
    this.part = VOICES.map(() => []);
    this.parts.set(name, this.part);
  }

  private addBars(voice: number, text: string): void {
    const steps = this.part?.[voice];
    if (!steps) throw new Error('notes belong to a part. Add a line such as "part verse" above');
    const bars = text.split('|').filter((bar) => bar.trim() !== '');
    bars.map(wordsOf).forEach((words, index) => {
      if (words.length !== this.stepsPerBar) {
        throw new Error(`bar ${index + 1} has ${words.length} steps, not ${this.stepsPerBar}`);
      }
      steps.push(...words.map((word) => (word === '-' ? HELD : pitchOf(word))));
    });
    if (steps[0] === HELD)
      throw new Error('a part cannot begin with "-": no note is there to hold');
  }

  /** A voice that a part leaves out rests through it. */
  private levelVoices(name: string, part: Part): void {
    const length = Math.max(...part.map((steps) => steps.length));
    if (length === 0) throw new Error(`the part "${name}" has no bars`);
    part.forEach((steps, voice) => {
      if (steps.length === 0) part[voice] = new Array<Step>(length).fill(REST);
      else if (steps.length < length) {
        const bars = `${steps.length / this.stepsPerBar} of the ${length / this.stepsPerBar} bars`;
        throw new Error(`in the part "${name}", the ${VOICES[voice]} has ${bars}`);
      }
    });
  }
}

/** An error's message begins with `fileName`, and the line's number where one line is at fault. */
export function readTune(text: string, fileName: string): Tune {
  const reader = new TuneReader();
  let place = fileName;
  try {
    text.split(/\r\n?|\n/).forEach((line, index) => {
      const content = line.replace(/;.*/, '').trim();
      place = `${fileName}:${index + 1}`;
      if (content !== '') reader.readLine(content);
    });
    place = fileName;
    return reader.finish();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`, { cause: error });
  }
}
