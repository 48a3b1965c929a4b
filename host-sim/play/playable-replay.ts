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
    const scene = this.game.port(abi.PORT_SCENE);
    const isHome = scene === abi.SCENE_TITLE || (scene === abi.SCENE_PAUSE && this.showsRanked);
    return isHome && !this.hasPlayedRanked;
  }

  private get showsRanked(): boolean {
    return !this.game.details().practice;
  }

  protected override update(nowMs: number, held: number): void {
    super.update(nowMs, held);
    this.hasPlayedRanked ||= this.isInPlay && this.showsRanked;
  }
}
