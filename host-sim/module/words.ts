// Reading what someone has typed, and the words of a message about it.

const LONGEST_QUOTE = 40;

/** Undefined for anything but digits that give a number in the range. */
export function wholeNumberIn(text: string, least: number, most: number): number | undefined {
  const number = Number(text);
  return /^\d+$/.test(text) && number >= least && number <= most ? number : undefined;
}

export function shorten(text: string, most = LONGEST_QUOTE): string {
  return text.length > most ? `${text.slice(0, most)}...` : text;
}

export function quote(text: string): string {
  return JSON.stringify(shorten(text));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
