// Finding a rival on the cable and keeping in touch: greetings, receipts, resending and silence.
import { Revision } from '../engine/options';
import { mix } from '../engine/random';
import { Stream } from '../format/stream';
import { arrivals, beginFrame, inFrame, sendFrame } from './frames';
import { inbox, outbox } from './mail';

/** Raise it with any change to the frames or the messages. A greeting's first fields never change. */
const PROTOCOL_VERSION = 1;
/** Two releases can play each other if this is the same in both. */
const EDITION = (PROTOCOL_VERSION << 8) | Revision.Latest;
/** Anyone can read a greeting. */
const OPEN_SEAL = 0;

const SILENCE_MS: u32 = 2000;
/** Between two frames, when there is nothing to say. */
const QUIET_MS: u32 = 120;
const RESENT_AT_ONCE = 2;

/** Bits of a frame's first byte. */
const enum Status {
  HasGap = 1,
  HearsNothing = 2,
}

/** Who has last greeted this side without becoming its rival. */
export const enum Caller {
  Nobody,
  /** One that could. */
  Stranger,
  /** This side itself. */
  Echo,
  Older,
  Newer,
}

/** The seal of frames from one side to another, so that no echo or earlier sitting is taken for them. */
function sealOf(from: u32, to: u32): u32 {
  return mix(from) ^ to;
}

/** Each side goes by a random number, its token, and takes a new one whenever it loses a rival. */
@unmanaged
class Contact {
  /** 0 while this side only listens. */
  private token: u32;
  private rivalsToken: u32;
  /** Each knows the other's token, so the mail is open. */
  isJoined: bool;
  private hearsNothing: bool;
  private rivalsStatus: Status;
  caller: Caller;
  /** When the rival was last heard, or with no rival the caller. */
  private heardAtMs: u32;
  private spokeAtMs: u32;

  @inline
  get isOpen(): bool {
    return this.token != 0;
  }

  /** Nothing is getting through, one way or the other, or too little to play by. */
  get isSilent(): bool {
    return this.hearsNothing || (this.rivalsStatus & Status.HearsNothing) != 0 || outbox.isBackedUp;
  }

  /** One of the two settles what they might otherwise both decide at once. */
  get isFirst(): bool {
    return this.token > this.rivalsToken;
  }

  /** The same on both sides. */
  get sharedSeed(): u32 {
    return this.token ^ this.rivalsToken;
  }

  open(entropy: u32): void {
    this.close();
    this.token = max<u32>(mix(entropy), 1);
  }

  dropRival(nowMs: u32): void {
    this.open(this.token + nowMs + 1);
  }

  close(): void {
    this.token = this.rivalsToken = this.rivalsStatus = this.caller = 0;
    this.isJoined = this.hearsNothing = false;
    inbox.clear();
    outbox.clear();
  }

  /** Takes in what the cable has brought. It stops after a frame that joins a rival or loses one. */
  listen(nowMs: u32): void {
    const wasJoined = this.isJoined;
    while (this.isJoined == wasJoined && arrivals.takeFrame()) {
      if (this.rivalsToken != 0 && arrivals.isSealedWith(sealOf(this.rivalsToken, this.token))) {
        this.readMail(nowMs);
      } else if (arrivals.isSealedWith(OPEN_SEAL)) {
        this.readGreeting(nowMs);
      }
    }
  }

  hasToSpeak(nowMs: u32): bool {
    return (
      outbox.hasUnsent || inbox.hasGap || this.mustResend || nowMs - this.spokeAtMs >= QUIET_MS
    );
  }

  noteSilence(nowMs: u32): void {
    if (nowMs - this.heardAtMs < SILENCE_MS) return;
    this.hearsNothing = this.isJoined;
    this.caller = Caller.Nobody;
  }

  speak(nowMs: u32): void {
    this.spokeAtMs = nowMs;
    // The other end of a silent cable may have been switched off and on.
    if (!this.isJoined || this.hearsNothing) this.greet();
    if (!this.isJoined) return;
    const seal = sealOf(this.token, this.rivalsToken);
    for (let count = 0; count < RESENT_AT_ONCE && this.mustResend; count++) {
      outbox.writeAgain(this.beginMail());
      sendFrame(seal);
    }
    do {
      outbox.writeUnsent(this.beginMail());
      sendFrame(seal);
    } while (outbox.hasUnsent);
  }

  private get mustResend(): bool {
    return (this.rivalsStatus & Status.HasGap) != 0 && !this.hearsNothing;
  }

  private beginMail(): Stream {
    const frame = beginFrame();
    frame.writeByte(
      (inbox.hasGap ? Status.HasGap : 0) | (this.hearsNothing ? Status.HearsNothing : 0),
    );
    inbox.writeReceipt(frame);
    return frame;
  }

  private readMail(nowMs: u32): void {
    this.join(nowMs);
    this.rivalsStatus = inFrame.readByte();
    outbox.readReceipt(inFrame);
    inbox.readPart(inFrame);
  }

  private join(nowMs: u32): void {
    this.isJoined = true;
    this.hearsNothing = false;
    this.caller = Caller.Nobody;
    this.heardAtMs = nowMs;
  }

  private greet(): void {
    const frame = beginFrame();
    frame.writeNumber(EDITION);
    frame.writeWord(this.token);
    frame.writeWord(this.rivalsToken);
    sendFrame(OPEN_SEAL);
  }

  private readGreeting(nowMs: u32): void {
    const edition = inFrame.readAnyNumber();
    const token = inFrame.readWord();
    const greeted = inFrame.readWord();
    if (inFrame.problem || token == 0) return;
    if (this.isJoined) {
      // A loose wire may echo. Anyone else has taken the rival's place.
      if (token == this.rivalsToken || token == this.token) return;
      this.dropRival(nowMs);
    }
    this.heardAtMs = nowMs;
    if (edition != EDITION) this.caller = edition < EDITION ? Caller.Older : Caller.Newer;
    else this.caller = token == this.token ? Caller.Echo : Caller.Stranger;
    if (this.caller != Caller.Stranger || !this.isOpen) return;
    this.rivalsToken = token;
    if (greeted == this.token) this.join(nowMs);
  }
}

export const contact = changetype<Contact>(memory.data(offsetof<Contact>(), 4));
