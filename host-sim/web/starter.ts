// Links and text that start a game.
import * as abi from '../../assembly/interface.js';
import { hasFumen } from '../module/fumen/link.js';
import type { StartRequest } from '../module/records.js';
import { MAX_SCENARIO_BYTES, parseScenario } from '../module/scenario/parse.js';
import { hasHeading } from '../module/scenario/sections.js';
import { messageOf } from '../module/words.js';
import { findLink, readLink } from './link.js';
import type { Messages } from './messages.js';
import type { Session } from './session.js';

export class Starter {
  /** The practice on show is that of the address. It cannot be suspended, so a reload starts it again. */
  private isInAddress = false;

  constructor(
    private readonly session: Session,
    private readonly messages: Messages,
  ) {}

  followAddress(): void {
    // The address has changed, so the last game's end must not clear it.
    this.isInAddress = false;
    try {
      const request = readLink(location.hash, this.session.game.modes);
      if (!request) return;
      if (this.start(request)) this.isInAddress = true;
      else this.clearAddress();
    } catch (error) {
      this.messages.refuse(`The link cannot be followed: ${messageOf(error)}.`);
    }
  }

  /** Call it after each step. */
  follow(): void {
    const isLive = this.session.game.port(abi.PORT_LIVE_GAME) === abi.LIVE_PRACTICE;
    if (this.isInAddress && !isLive) this.clearAddress();
  }

  isScenario(text: string): boolean {
    return hasHeading(text) || hasFumen(text);
  }

  /** Whether text is worth a try, or a word on why it failed. */
  canStartFrom(text: string): boolean {
    if (text.length > MAX_SCENARIO_BYTES) return false;
    return this.isScenario(text) || findLink(text) !== undefined;
  }

  /** For text that is pasted or dropped. */
  openText(text: string): void {
    try {
      this.startFrom(text, 'a link to a game, a scenario or a fumen');
    } catch (error) {
      this.messages.refuse(`The text: ${messageOf(error)}.`);
    }
  }

  /** Throws an Error with the cause. `expected` is for text of no known kind. */
  startFrom(text: string, expected: string): void {
    if (!this.canStartFrom(text)) throw new Error(`this is not ${expected}`);
    const { modes } = this.session.game;
    if (modes.length === 0) throw new Error('this game has no scenarios');
    const link = hasHeading(text) ? undefined : findLink(text);
    this.start((link && readLink(link, modes)) || parseScenario(text, modes).request);
    if (this.isInAddress) this.clearAddress();
  }

  /** Returns whether the game is practice. */
  private start(request: StartRequest): boolean {
    const isPractice = this.session.start(request);
    if (isPractice && !request.practice) {
      this.messages.mention('You have a game suspended, so this one is practice, and is not kept.');
    }
    return isPractice;
  }

  /** A reload should find the game where it was left, and not start it again. */
  private clearAddress(): void {
    this.isInAddress = false;
    history.replaceState(history.state, '', location.href.replace(/#.*/s, ''));
  }
}
