/** Time, as the host tells it. */
export interface Clock {
  /** Milliseconds from any origin. They never go back, but may stand still while a computer sleeps. */
  steadyMs(): number;
  /** Milliseconds since 1970. They run through sleep, and may be put back. */
  calendarMs(): number;
  /** Runs a task later. Returns the way to cancel it. */
  after(waitMs: number, task: () => void): () => void;
}
