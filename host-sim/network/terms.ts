// What a host and its guest agree on. The guest opens a WebSocket at the link, with its Claim as the
// query. Each binary message is bytes for the other side's module.

/** Words of the guest's own choosing, by which it is known again. */
export type Claim = {
  /** Of one run of the game. It takes the seat back even from its own old connection. */
  readonly ticket: string;
  /** Outlasts a crash, and takes the seat back only if that is empty. */
  readonly device: string;
};

/** The host sends an empty message as it seats a guest, and then so often. The guest returns each. */
export const BEAT_MS = 1000;
/** Either side gives up a connection on which nothing has come for so long. */
export const SILENCE_MS = 4000;

/** A module gives its host a quarter of this at a time, at most. */
export const MOST_MESSAGE_BYTES = 1024;

// Close codes. After any other, the guest connects again.
/** From either side: it has quit. */
export const CLOSE_LEFT = 1000;
export const CLOSE_SEAT_TAKEN = 4001;
/** The guest is away, and the seat is kept for it. */
export const CLOSE_SEAT_KEPT = 4002;
/** The same ticket has come on a newer connection. */
export const CLOSE_REPLACED = 4003;
