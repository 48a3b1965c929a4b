import * as abi from '../../assembly/interface.js';
import type { Device, Half } from './naming.js';
import type { Side } from './side.js';

/**
 * Who plays at this page, and with what. While the first player's lobby is open there is a second
 * picture, and the two modules are joined.
 */
export class Table {
  /** Made when it is first needed, and then kept. */
  private other: Side | undefined;
  private isShared = false;
  /** Whose each gamepad is while the page is shared, by its index. */
  private readonly pads = new Map<number, Side>();
  /** The gamepad that a player alone pressed last. */
  private lastPad: number | undefined;

  /** Without `makeSecond`, the rival is elsewhere, and the page is never shared. */
  constructor(
    readonly first: Side,
    private readonly makeSecond?: () => Side,
  ) {}

  get second(): Side | undefined {
    return this.isShared ? this.other : undefined;
  }

  get sides(): Side[] {
    return this.second ? [this.first, this.second] : [this.first];
  }

  /** Two who have nothing else play on a half of the keyboard each. */
  get splitsKeyboard(): boolean {
    return this.sides.filter((side) => this.needsKeys(side)).length === 2;
  }

  /** Who has the keyboard, unless it is split. */
  get typist(): Side {
    return this.sides.find((side) => this.needsKeys(side)) ?? this.first;
  }

  sideOfHalf(half: Half): Side {
    return (half === 'right-keys' && this.second) || this.first;
  }

  /** Takes a press on a gamepad. A new one goes to the second player, and the next to the first. */
  sideOfPad(index: number): Side | undefined {
    if (!this.isShared && this.wantsRival) this.share();
    if (!this.second) {
      this.lastPad = index;
      return this.first;
    }
    const free = [this.second, this.first].find((side) => !this.hasPad(side));
    if (free && !this.pads.has(index)) {
      this.pads.set(index, free);
      this.nameDevices();
    }
    return this.pads.get(index);
  }

  /** Returns whether somebody was playing with that gamepad. */
  losePad(index: number): boolean {
    if (!this.isShared) return index === this.lastPad && this.first.naming.device === 'gamepad';
    const loser = this.pads.get(index);
    this.pads.delete(index);
    this.nameDevices();
    return loser !== undefined;
  }

  /** Call it after each step of either side. */
  follow(): void {
    // Not from inside that step, since this steps them too.
    queueMicrotask(() => {
      // One set of on-screen buttons cannot serve two, so a phone waits for a gamepad.
      if (!this.isShared && this.wantsRival && this.first.naming.device !== 'touch') this.share();
      const { first, second } = this;
      if (!second) return;
      carry(first, second);
      carry(second, first);
      if (!this.wantsRival) this.unshare(second);
    });
  }

  private get wantsRival(): boolean {
    return this.makeSecond !== undefined && this.first.session.game.cable.state !== abi.DUEL_CLOSED;
  }

  private share(): void {
    const { first, lastPad } = this;
    this.other ??= this.makeSecond?.();
    this.setShared(true);
    if (first.naming.device === 'gamepad' && lastPad !== undefined) this.pads.set(lastPad, first);
    this.nameDevices();
    this.second?.session.show();
    for (const { session } of this.sides) {
      session.act(() => session.game.cable.plugIn(abi.CABLE_SAME_SCREEN));
    }
    this.second?.session.openLobby();
  }

  private unshare({ session }: Side): void {
    const { first } = this;
    session.act(() => session.game.command(abi.COMMAND_LEAVE_DUEL));
    session.game.cable.take();
    void session.hide();
    this.setShared(false);
    this.lastPad = [...this.pads].find(([, side]) => side === first)?.[0];
    this.pads.clear();
    if (first.naming.device === 'left-keys') first.naming.use('keyboard');
    first.session.act(() => first.session.game.cable.plugIn(abi.CABLE_NONE));
  }

  private setShared(isShared: boolean): void {
    this.isShared = isShared;
    document.documentElement.classList.toggle('is-shared', isShared);
  }

  private hasPad(side: Side): boolean {
    return [...this.pads.values()].includes(side);
  }

  private needsKeys(side: Side): boolean {
    return !this.hasPad(side) && side.naming.device !== 'touch';
  }

  private nameDevices(): void {
    for (const side of this.sides) {
      side.session.act(() => side.naming.use(this.deviceOf(side)));
    }
  }

  private deviceOf(side: Side): Device {
    if (this.hasPad(side)) return 'gamepad';
    if (!this.needsKeys(side)) return 'touch';
    if (!this.splitsKeyboard) return 'keyboard';
    return side === this.first ? 'left-keys' : 'right-keys';
  }
}

function carry({ session: from }: Side, { session: to }: Side): void {
  const bytes = from.game.cable.take();
  if (bytes.length > 0) to.act(() => to.game.cable.receive(bytes));
}
