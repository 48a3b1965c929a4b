// What a save holds, as a player would find it out.
import * as abi from '../../assembly/interface.js';
import { Player } from './support.js';

/** The suspended games in the order in which they are offered. Each is given up to reach the next. */
function giveUpAll(game: Player) {
  const games = [];
  while (game.scene === abi.SCENE_PAUSE) {
    games.push(game.report());
    game.quit();
    game.choose('MENU');
  }
  return games;
}

export function suspendedIn(save: Uint8Array | undefined) {
  return giveUpAll(new Player({ save }));
}

/** The totals, once every suspended game has been given up and counted. */
export function totalsIn(save: Uint8Array | undefined) {
  const game = new Player({ save });
  giveUpAll(game);
  game.choose('SCORES');
  game.choose('TOTALS');
  const figure = (label: string) =>
    Number(game.rows.find((row) => row.startsWith(label))!.slice(label.length));
  return { games: figure('GAMES'), pieces: figure('PIECES') };
}

/** The contents of a save's section, or undefined. */
export function sectionIn(save: Uint8Array, tag: number) {
  for (let at = 5; at < save.length - 4;) {
    const end = at + 3 + save[at + 1] + 256 * save[at + 2];
    if (save[at] === tag) return [...save.subarray(at + 3, end)];
    at = end;
  }
  return undefined;
}
