const TIME = /^(?:(?:(\d+):)?(\d+):)?(\d+(?:\.\d+)?)$/;

/** Reads seconds, m:ss or h:mm:ss, each with an optional fraction. */
export function parseTimeMs(text: string): number | undefined {
  const [whole, hours = 0, minutes = 0, seconds = 0] = TIME.exec(text) ?? [];
  if (whole === undefined) return undefined;
  return Math.round((Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000);
}

/** As m:ss.mmm. */
export function formatTime(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, '0')}`;
}
