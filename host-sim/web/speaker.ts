import type { Picomino } from '../module/picomino.js';
import {
  ATTACK_SECONDS,
  RELEASE_SECONDS,
  RISE_SECONDS,
  VOICES,
  type Voice,
} from '../module/voices.js';

/** A change planned for a time that the audio thread has passed would be heard as a jump. */
const LEAD_SECONDS = 0.012;
/** A press that is heard late gives its click's start and end at once, and the click must still sound. */
const SHORTEST_NOTE_SECONDS = 0.012;
/** After this much silence the audio thread is stopped, so that a paused page costs nothing. */
const LINGER_MS = 1500;

/** An oscillator that never stops or restarts, behind a gain that never jumps. */
class Channel {
  hertz = 0;
  /** By the audio clock: the note that is sounding lasts at least until then. */
  private busyUntil = 0;
  private readonly pitch: AudioParam;
  private readonly level: AudioParam;

  constructor(
    private readonly context: AudioContext,
    readonly voice: Voice,
    /** Which player's it is. */
    readonly side: number,
  ) {
    const imag = [0, ...voice.harmonics];
    const periodicWave = new PeriodicWave(context, { imag, disableNormalization: true });
    const oscillator = new OscillatorNode(context, { type: 'custom', periodicWave });
    const gain = new GainNode(context, { gain: 0 });
    oscillator.connect(gain).connect(context.destination);
    oscillator.start();
    this.pitch = oscillator.frequency;
    this.level = gain.gain;
  }

  play(hertz: number): void {
    if (hertz === this.hertz) return;
    this.hertz = hertz;
    const { level, voice } = this;
    const soonest = this.context.currentTime + LEAD_SECONDS;
    // Only silence waits, so that a run of notes never falls behind.
    const at = hertz === 0 ? Math.max(soonest, this.busyUntil) : soonest;
    this.busyUntil = at + SHORTEST_NOTE_SECONDS;
    level.cancelScheduledValues(at);
    if (hertz === 0) {
      level.setTargetAtTime(0, at, RELEASE_SECONDS);
    } else {
      this.pitch.setValueAtTime(hertz, at);
      level.setTargetAtTime(voice.peak, at, ATTACK_SECONDS);
      level.setTargetAtTime(voice.sustain, at + RISE_SECONDS, voice.decaySeconds);
    }
  }
}

/** Sounds a module's voices through Web Audio. */
export class Speaker {
  isMuted = false;

  private games: readonly Picomino[] = [];
  private context: AudioContext | undefined;
  private channels: Channel[] = [];
  private lingering: ReturnType<typeof setTimeout> | undefined;
  private isAsleep = false;

  /** Call it on each press: a browser lets sound start only then. */
  unlock(): void {
    if (this.isMuted || this.context?.state === 'running' || !('AudioContext' in window)) return;
    const context = (this.context ??= new AudioContext({ latencyHint: 'interactive' }));
    if (this.channels.length === 0) {
      // Two tunes would clash, so a second player has only effects.
      this.channels = [VOICES, VOICES.slice(0, 1)].flatMap((voices, side) =>
        voices.map((voice) => new Channel(context, voice, side)),
      );
    }
    this.wake();
    this.follow(this.games);
  }

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.follow(this.games);
  }

  /** Takes up what the players' modules are sounding now, or with none falls silent. */
  follow(games: readonly Picomino[]): void {
    this.games = games;
    for (const channel of this.channels) {
      const game = games[channel.side];
      channel.play(game && !this.isMuted ? channel.voice.hertzOf(game) : 0);
    }
    if (this.isAsleep && !this.isSilent) this.wake();
    this.lingerIfSilent();
  }

  private get isSilent(): boolean {
    return this.channels.every(({ hertz }) => hertz === 0);
  }

  private wake(): void {
    this.isAsleep = false;
    // iOS refuses during a call and for a while after it. The next press asks again.
    this.context?.resume().catch(() => undefined);
  }

  private lingerIfSilent(): void {
    if (!this.isSilent) {
      clearTimeout(this.lingering);
      this.lingering = undefined;
    } else if (this.context && !this.isAsleep) {
      this.lingering ??= setTimeout(() => {
        this.lingering = undefined;
        this.isAsleep = true;
        this.context?.suspend().catch(() => undefined);
      }, LINGER_MS);
    }
  }
}
