// Stops at what only a board with few buttons, or with a panel to speed up, shows.
import * as abi from '../../assembly/interface.js';
import { A, DOWN, LEFT, Player, RIGHT, UP, Y } from './support.js';

export function* boardTour(): Generator<[name: string, game: Player]> {
  const choose = (game: Player, label: string) => {
    while (!game.shows(`►${label}`)) game.tap(abi.MENU_DOWN);
    game.tap(A);
  };
  const stick = UP | DOWN | LEFT | RIGHT;
  for (const missingButtons of [stick | abi.BUTTON_PRESS, abi.BUTTON_X | Y]) {
    const options = { host: { missingButtons, scanHz: 60 } };
    const [reader, chooser, player] = [1, 2, 3].map(() => new Player(options));
    for (const label of ['LEARN', 'HELP']) choose(reader, label);
    for (let page = 0; page < 3; page++, reader.tap(A)) yield [`few buttons' help ${page}`, reader];
    for (const label of ['SETTINGS', 'LOOKS', 'SCAN RATE']) choose(chooser, label);
    yield ['scan trial', chooser];
    player.tap(A);
    for (let prompt = 0; prompt < 6; prompt++, player.wait(4000)) {
      yield [`few buttons' prompt ${prompt}`, player];
    }
  }
}
