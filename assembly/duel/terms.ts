// What the two sides settle before a match: the rounds, the shields, and that both are ready.
import { contact } from '../cable/contact';
import { Message, compose, post, tell } from '../cable/messages';
import { MAX_COUNT } from '../engine/game';
import { Stream } from '../format/stream';
import { MOST_ROUNDS_TO_WIN } from '../match/match';
import { LAST_NAME, Name } from '../match/name';
import { MOST_SHIELD } from '../match/seat';
import { Setting, chosenName, settings, stepSetting } from '../save/settings';

@unmanaged
class Terms {
  /** The side that has changed the rounds more often has changed them last. */
  private roundsChanges: i32;
  rivalsShield: i32;
  rivalsName: Name;
  hasRivalsTerms: bool;
  isReady: bool;
  rivalIsReady: bool;
  private isUntold: bool;
  // Both sides count each side's terms, so that "ready" answers these very ones and no older.
  private ownSerial: i32;
  private rivalsSerial: i32;

  /** A rival is there, and can be heard. */
  get areOnTheTable(): bool {
    return this.hasRivalsTerms && !contact.isSilent;
  }

  /** Call when there is a new rival, or none. */
  forgetRival(): void {
    this.ownSerial = this.rivalsSerial = 0;
    this.hasRivalsTerms = false;
    this.noteChange();
  }

  /** Call as a match starts, since the next needs a "ready" of its own. */
  useUp(): void {
    this.ownSerial++;
    this.rivalsSerial++;
    this.isReady = this.rivalIsReady = false;
  }

  /** Takes Setting.DuelRounds or Setting.Shield, to its next (1) or previous (-1) value. */
  step(setting: Setting, direction: i32): void {
    stepSetting(setting, direction);
    if (setting == Setting.DuelRounds) this.roundsChanges++;
    this.noteChange();
  }

  /** Changes made while the rival could not hear go as one. */
  tellChanges(): void {
    if (!this.isUntold || !contact.isJoined || contact.isSilent) return;
    this.isUntold = false;
    this.ownSerial++;
    const message = compose(Message.Terms);
    message.writeNumber(chosenName());
    message.writeNumber(settings[Setting.Shield]);
    message.writeNumber(settings[Setting.DuelRounds]);
    message.writeNumber(this.roundsChanges);
    post();
  }

  hearChanges(message: Stream): void {
    this.rivalsName = message.readNumber(0, LAST_NAME);
    this.rivalsShield = message.readNumber(0, MOST_SHIELD);
    const roundsToWin = message.readNumber(1, MOST_ROUNDS_TO_WIN);
    const changes = message.readNumber(0, MAX_COUNT);
    if (changes > this.roundsChanges || (changes == this.roundsChanges && !contact.isFirst)) {
      settings[Setting.DuelRounds] = roundsToWin;
      this.roundsChanges = changes;
    }
    this.rivalsSerial++;
    this.hasRivalsTerms = true;
    this.isReady = this.rivalIsReady = false;
  }

  sayReady(): void {
    if (this.isReady || !this.areOnTheTable) return;
    this.tellChanges();
    this.isReady = true;
    tell(Message.Ready, this.rivalsSerial);
  }

  hearReady(message: Stream): void {
    this.rivalIsReady = message.readAnyNumber() == this.ownSerial && !this.isUntold;
  }

  private noteChange(): void {
    this.isUntold = true;
    this.isReady = this.rivalIsReady = false;
  }
}

export const terms = changetype<Terms>(memory.data(offsetof<Terms>(), 4));
