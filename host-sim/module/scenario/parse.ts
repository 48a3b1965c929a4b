import { hasFumen } from '../fumen/link.js';
import { CUSTOM_MODE, MAX_SEED, type Mode, type StartRequest, withRules } from '../records.js';
import { messageOf, quote } from '../words.js';
import { type Expectations, parseExpectations } from './expect.js';
import { type Step, parseKeys } from './keys.js';
import { lessonBytes } from './lesson-bytes.js';
import { parsePosition } from './position.js';
import { type Lesson, parseGoal, parseLesson } from './puzzle.js';
import {
  type Heading,
  NO_LINE,
  ScenarioError,
  type Section,
  type Sections,
  hasHeading,
  onlyLine,
  splitSections,
  wholeNumber,
} from './sections.js';

export interface Scenario extends Expectations {
  readonly request: StartRequest;
  readonly lesson: Lesson;
  readonly steps: readonly Step[];
}

/** What a scenario would say in its lines, for a fumen that is given by itself. */
export interface FumenOptions {
  readonly mode?: string;
  readonly rules?: string;
  readonly level?: number;
  readonly seed?: number;
}

export const MAX_SCENARIO_BYTES = 1024 * 1024;

/** For a fumen or a puzzle that names no mode. */
const CALM_MODE = 'zen';
const LESSON_HEADINGS = ['goal', 'title', 'hint', 'outline'] as const;

function parseMode(sections: Sections, modes: readonly Mode[]): Mode {
  const section = sections.get('mode');
  if (!section && !(['rules', 'fumen', 'goal'] as const).some((other) => sections.has(other))) {
    throw new ScenarioError(1, 'there is no "mode:" line');
  }
  const { number, text } = section
    ? onlyLine(section, 'mode')
    : { number: NO_LINE, text: sections.has('rules') ? CUSTOM_MODE : CALM_MODE };
  const mode = modes.find(({ name }) => name === text.toLowerCase());
  if (mode) return mode;
  const names = modes.map(({ name }) => name).join(', ');
  throw new ScenarioError(number, `the mode ${quote(text)} is none of ${names}`);
}

/** A scenario plays the same for everyone, so it never takes the player's own rules. */
function parseRules(section: Section | undefined, mode: Mode): [Mode, string | undefined] {
  if (!section) return [mode, mode.rules && ''];
  const words = section.lines.map(({ text }) => text).join(' ');
  try {
    return [withRules(mode, words), words];
  } catch (error) {
    throw new ScenarioError(section.line, messageOf(error));
  }
}

function scenarioOf(sections: Sections, modes: readonly Mode[]): Scenario {
  const numberOf = (heading: Heading, least: number, most: number): number | undefined => {
    const section = sections.get(heading);
    return section && wholeNumber(onlyLine(section, heading), `the ${heading}`, least, most);
  };
  const [mode, rules] = parseRules(sections.get('rules'), parseMode(sections, modes));
  const request: StartRequest = {
    mode: mode.name,
    ...(rules !== undefined && { rules }),
    seed: numberOf('seed', 0, MAX_SEED) ?? 1,
    level: numberOf('level', mode.leastLevel, mode.mostLevel) ?? mode.leastLevel,
    ...parsePosition(sections, mode),
    goal: parseGoal(sections.get('goal')),
    practice: true,
  };
  if (request.goal && request.queue === '') {
    const line = sections.get('goal')?.line ?? NO_LINE;
    throw new ScenarioError(line, 'a puzzle needs a "queue:", which is all the pieces that it has');
  }
  const lesson = parseLesson(sections, mode);
  const steps = parseKeys(sections.get('keys'));
  const teaches = LESSON_HEADINGS.some((heading) => sections.has(heading));
  return {
    request: teaches ? { ...request, lesson: lessonBytes(lesson, steps).bytes } : request,
    lesson,
    steps,
    ...parseExpectations(sections.get('expect')),
  };
}

/** The scenario that a fumen string, or a link or a message with one in it, stands for. */
export function fumenScenario(
  fumen: string,
  modes: readonly Mode[],
  options: FumenOptions = {},
): Scenario {
  const { mode, rules, level, seed } = options;
  const sections = new Map<Heading, Section>();
  for (const [heading, value] of Object.entries({ fumen, mode, rules, level, seed })) {
    if (value === undefined) continue;
    const lines = [{ number: NO_LINE, text: String(value) }];
    sections.set(heading as Heading, { line: NO_LINE, lines });
  }
  return scenarioOf(sections, modes);
}

/** Reads a scenario, or text that is only a fumen. Throws an Error with the line and the cause. */
export function parseScenario(text: string, modes: readonly Mode[]): Scenario {
  if (!hasHeading(text) && hasFumen(text)) return fumenScenario(text, modes);
  return scenarioOf(splitSections(text), modes);
}
