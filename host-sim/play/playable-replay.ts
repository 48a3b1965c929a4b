import * as abi from '../../assembly/interface.js';
import { PlayableGame } from './playable-game.js';

/**
 * The game, opened on a replay. Leaving that, or the practice played on from it, ends the program,
 * unless it has led to a game that counts.
 */
export class PlayableReplay extends PlayableGame {
  private hasPlayedRanked = false;

  /** The module leaves for its title, or for the pause of a suspended game. */
  override get isFinished(): boolean {
    const isHome = this.game.port(abi.PORT_SCENE) === abi.SCENE_TITLE || this.showsRanked;
    return isHome && !this.hasPlayedRanked;
  }

  private get showsRanked(): boolean {
    return this.game.port(abi.PORT_LIVE_GAME) === abi.LIVE_RANKED;
  }

  protected override update(nowMs: number, held: number): void {
    super.update(nowMs, held);
    this.hasPlayedRanked ||= this.isInPlay && this.showsRanked;
  }
}
