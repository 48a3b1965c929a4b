// `make tune`: improves one style of the bot's weights by the cross-entropy method, and rewrites them in
// assembly/bot/weights.ts. The same source, seed and options always give the same weights.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../cli/commands/options.js';
import { readModule } from '../../cli/package-files.js';
import { Noise } from '../../emulator/noise.js';
import { Picomino } from '../../module/picomino.js';
import { writeWhole } from '../../system/write-whole.js';
import { playAlone } from './trial.js';

const WEIGHTS_FILE = fileURLToPath(new URL('../../../assembly/bot/weights.ts', import.meta.url));
/** A row of STYLES: a weight in each style, and the name. */
const STYLE_ROW = /^((?: +-?\d+,){4})( \/\/ \w+.*)$/gm;
/** A weight that no game depends on would only drift. */
const UNTUNED = 'too rare to tune';
const COLUMN_WIDTH = 6;

/** For each style: its column, who plays it, and the attacks that each candidate plays under. */
const STYLES = {
  attack: { column: 1, grade: 6, weathers: [{ pressure: 0 }, { pressure: 0.45 }] },
  bold: { column: 2, grade: 7, weathers: [{ pressure: 0 }, { pressure: 0.3 }] },
  dig: { column: 3, grade: 7, weathers: [{ pressure: 0.7 }, { pressure: 0.6, burst: 1 }] },
};
/** What topping out costs, in rows of attack. It is rare, so each second near to it costs too. */
const DEATH_ROWS = 25;
const HIGH_SECOND_ROWS = 2;
const ELITE_SHARE = 1 / 4;
/** The benchmark's seeds are below this, so it measures games that tuning has not seen. */
const FIRST_SEED = 1_000_000;

interface Options {
  readonly style: keyof typeof STYLES;
  readonly seed: number;
  readonly generations: number;
  readonly candidates: number;
  readonly pieces: number;
  readonly dryRun?: boolean;
}

const options = new Command('make tune ARGS=')
  .addOption(new Option('--style <name>', 'to tune').choices(Object.keys(STYLES)).default('attack'))
  .option('--seed <number>', 'of the candidates and their games', wholeNumber(0, 1000), 1)
  .option('--generations <number>', 'rounds of selection', wholeNumber(1, 1000), 16)
  .option('--candidates <number>', 'in each generation', wholeNumber(4, 1000), 24)
  .option('--pieces <number>', 'for each candidate at each pressure', wholeNumber(10, 1e6), 2000)
  .option('--dry-run', 'print the weights, and leave the file alone')
  .parse()
  .opts<Options>();

const { column, grade, weathers } = STYLES[options.style];
const source = readFileSync(WEIGHTS_FILE, 'utf8');
const lines = [...source.matchAll(STYLE_ROW)];
const rows = lines.map(([, numbers = '']) => numbers.split(',').slice(0, -1).map(Number));
const game = new Picomino(readModule(), { ownTape: true });
const noise = new Noise(options.seed);

/** The table in the running module. A bot reads it as a game begins, so nothing is compiled again. */
function findStyles(): Int16Array {
  const { buffer } = game.memory;
  const address = Buffer.from(buffer).indexOf(new Uint8Array(Int16Array.from(rows.flat()).buffer));
  if (rows.length === 0 || address < 0) throw new Error('the module was built from other weights');
  return new Int16Array(buffer, address, rows.flat().length);
}
const styles = findStyles();

/** Attack per piece, less the cost of the risks that it ran. */
function fitnessOf(weights: readonly number[], firstSeed: number): number {
  weights.forEach((weight, index) => (styles[4 * index + column] = weight));
  let total = 0;
  for (const [index, weather] of weathers.entries()) {
    for (let left = options.pieces, seed = firstSeed + index; left > 0; seed += weathers.length) {
      const outcome = playAlone(game, { grade, seed, pieces: left, ...weather });
      total += outcome.attack - (outcome.survived ? 0 : DEATH_ROWS);
      total -= (HIGH_SECOND_ROWS * outcome.highMs) / 1000;
      left -= outcome.pieces;
    }
  }
  return total / (weathers.length * options.pieces);
}

/** By the Box-Muller transform. */
function normal(): number {
  return Math.sqrt(-2 * Math.log(1 - noise.fraction())) * Math.cos(2 * Math.PI * noise.fraction());
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

let beliefs = rows.map(({ [column]: weight = 0 }, index) => ({
  centre: weight,
  spread: lines[index]?.[0].includes(UNTUNED) ? 0 : 10 + Math.abs(weight) / 4,
}));
for (let generation = 1; generation <= options.generations; generation++) {
  const firstSeed = FIRST_SEED + (noise.word() >>> 2);
  const ranked = Array.from({ length: options.candidates }, () => {
    const weights = beliefs.map(({ centre, spread }) => Math.round(centre + spread * normal()));
    return { weights, fitness: fitnessOf(weights, firstSeed) };
  }).sort((one, other) => other.fitness - one.fitness);
  const elite = ranked.slice(0, Math.ceil(ELITE_SHARE * ranked.length));

  beliefs = beliefs.map(({ spread }, index) => {
    const values = elite.map(({ weights }) => weights[index] ?? 0);
    const centre = mean(values);
    const variance = mean(values.map((value) => (value - centre) ** 2));
    // So few samples understate the spread, and the search would stop early.
    return { centre, spread: 0.7 * spread + 0.3 * Math.sqrt(variance) };
  });
  const [all, best] = [ranked, elite].map((some) =>
    mean(some.map((one) => one.fitness)).toFixed(3),
  );
  console.error(`generation ${generation} of ${options.generations}: mean ${all}, elite ${best}`);
}

const tuned = rows.map((row, index) =>
  row
    .with(column, Math.round(beliefs[index]?.centre ?? 0))
    .map((weight) => `${String(weight).padStart(COLUMN_WIDTH)},`),
);
const rewritten = source.replace(
  STYLE_ROW,
  (_, _numbers, name) => ` ${tuned.shift()?.join('')}${name}`,
);
console.log(rewritten.match(STYLE_ROW)?.join('\n'));
if (!options.dryRun) writeWhole(WEIGHTS_FILE, Buffer.from(rewritten));
