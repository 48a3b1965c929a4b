// The "expect:" section, and how a result is held against it.
import { quote } from '../words.js';
import { ScenarioError, type Section } from './sections.js';

// prettier-ignore
const RESULT_KEYS = [
  'score', 'lines', 'level', 'pieces', 'over', 'field', 'piece', 'hold', 'lastLock',
  'sent', 'waiting', 'solved',
] as const;
export type ResultKey = (typeof RESULT_KEYS)[number];

export interface Expectations {
  /** In lower case throughout, as letter case means nothing in a scenario. */
  readonly expected: ReadonlyMap<ResultKey, unknown>;
  /** The same values as they were written, for messages. */
  readonly expectedAsWritten: ReadonlyMap<ResultKey, unknown>;
}

const EXAMPLE = '{"lines": 2, "hold": "T"}';
/** The deepest of a result, a piece's cells, needs 4. */
const MOST_DEPTH = 16;

/** No value of a result has a quote or a space in it, so either kind of quote will do. */
function asJson(text: string): string {
  return text
    .replaceAll("'", '"')
    .replace(/"[^"]*"|[a-z]+/gi, (token) => (token[0] === '"' ? token : token.toLowerCase()));
}

function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => nestsDeeperThan(depth - 1, inner));
}

function parseObject(section: Section): object {
  let json: unknown;
  try {
    json = JSON.parse(asJson(section.lines.map(({ text }) => text).join('\n')));
  } catch (error) {
    const cause = (error as Error).message.replaceAll('\n', ' ');
    throw new ScenarioError(section.line, `"expect:" is not JSON like ${EXAMPLE}: ${cause}`);
  }
  if (nestsDeeperThan(MOST_DEPTH, json)) {
    throw new ScenarioError(section.line, `"expect:" is nested more than ${MOST_DEPTH} deep`);
  }
  if (typeof json === 'object' && json !== null && !Array.isArray(json)) return json;
  throw new ScenarioError(section.line, `"expect:" must be a JSON object, like ${EXAMPLE}`);
}

function inLowerCase(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value).toLowerCase());
}

export function parseExpectations(section: Section | undefined): Expectations {
  const expected = new Map<ResultKey, unknown>();
  const expectedAsWritten = new Map<ResultKey, unknown>();
  if (!section) return { expected, expectedAsWritten };
  for (const [name, value] of Object.entries(parseObject(section))) {
    const key = RESULT_KEYS.find((known) => known.toLowerCase() === name.trim().toLowerCase());
    if (!key) {
      throw new ScenarioError(section.line, `${quote(name)} is none of ${RESULT_KEYS.join(', ')}`);
    }
    expected.set(key, inLowerCase(value));
    expectedAsWritten.set(key, value);
  }
  return { expected, expectedAsWritten };
}

function areEqual(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  return (
    Array.isArray(one) === Array.isArray(other) &&
    Object.keys(one).length === Object.keys(other).length &&
    Object.entries(one).every(([key, value]) => areEqual(value, Reflect.get(other, key)))
  );
}

/** A sentence for each expectation that the result does not meet. */
export function differences(
  { expected, expectedAsWritten }: Expectations,
  result: Partial<Record<ResultKey, unknown>>,
): string[] {
  return [...expected].flatMap(([key, wanted]) => {
    const found = result[key] ?? null;
    if (areEqual(inLowerCase(found), wanted)) return [];
    const written = JSON.stringify(expectedAsWritten.get(key));
    return [`${key} is ${JSON.stringify(found)}, expected ${written}`];
  });
}
