import { OPPONENT_HOST } from '../../assembly/interface.js';
import type { Picomino } from '../module/picomino.js';
import { CUSTOM_MODE, type StartRequest } from '../module/records.js';
import { DataKeeper } from '../play/data-keeper.js';
import { Notices } from '../play/notices.js';
import { PlayableCart } from '../play/playable-cart.js';
import { PlayableGame } from '../play/playable-game.js';
import type { Store } from '../play/store.js';
import { NODE_CLOCK } from '../terminal/node-clock.js';
import { requireTerminal } from '../terminal/terminal.js';
import type { ViewOptions } from '../terminal/view/view.js';

export interface PlayOptions extends ViewOptions {
  readonly mode?: string;
  readonly rules?: string;
  readonly level?: number;
  readonly seed?: number;
  /** A grade, or the command of a TBP bot. */
  readonly opponent?: number | string;
  readonly scenario?: string;
  readonly module?: string;
}

/** Without an option that asks for a game, the module opens on its title or its suspended game. */
async function requestOf(options: PlayOptions, game: Picomino): Promise<StartRequest | undefined> {
  const { rules, level, seed, opponent, scenario } = options;
  if ([options.mode, rules, level, seed, opponent, scenario].every((value) => value === undefined))
    return undefined;
  const [first] = game.modes;
  if (!first) throw new Error('the module has no modes, so it cannot be told which game to start');
  if (scenario !== undefined) {
    const { readScenario } = await import('./files/scenario-file.js');
    return readScenario(scenario, game.modes, options).request;
  }
  const usual = opponent === undefined ? first : game.modes.find(({ hasAttacks }) => hasAttacks);
  const mode =
    options.mode?.toLowerCase() ?? (rules === undefined ? (usual ?? first).name : CUSTOM_MODE);
  const facts = game.modes.find(({ name }) => name === mode);
  const { leastLevel = 0, mostLevel = Infinity, hasAttacks = true } = facts ?? {};
  if (facts?.isDuel && (seed !== undefined || opponent !== undefined))
    throw new Error(`${mode} takes no --seed or --opponent: its lobby finds a person to play`);
  if (opponent !== undefined && !hasAttacks) throw new Error(`${mode} has no opponent`);
  if (level !== undefined && (level < leastLevel || level > mostLevel)) {
    throw new Error(`--level is a whole number from ${leastLevel} to ${mostLevel} in ${mode}`);
  }
  return {
    mode,
    rules,
    level,
    seed,
    opponent: typeof opponent === 'string' ? OPPONENT_HOST : opponent,
  };
}

export interface Opened {
  readonly playable: PlayableGame;
  readonly keeper: DataKeeper;
  readonly notices: Notices;
}

/** Boots a module from its store, and starts the game that the options ask for. */
export async function openGame(
  wasm: WebAssembly.Module,
  store: Store,
  options: PlayOptions,
  limit: <T>(task: () => T) => T = (task) => task(),
): Promise<Opened> {
  const notices = new Notices();
  const keeper = new DataKeeper(wasm, { store, clock: NODE_CLOCK, notices });
  const game = limit(() => keeper.boot());
  const request = await requestOf(options, game);
  if (request) limit(() => game.start(request));
  requireTerminal('`picomino --help` lists the commands that need none.');
  keeper.begin(game);
  if (typeof options.opponent === 'string') {
    const { PlayableMatch } = await import('./tbp/playable-match.js');
    const playable = new PlayableMatch(game, keeper, options.opponent, notices);
    await playable.open();
    return { playable, keeper, notices };
  }
  const playable = new (game.modes.length > 0 ? PlayableGame : PlayableCart)(game, keeper);
  return { playable, keeper, notices };
}
