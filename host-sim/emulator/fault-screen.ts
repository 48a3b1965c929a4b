/** The title and the words of the firmware's fault screen, which it also sends over USB serial. */
export function faultScreenIn(serial: string): string | undefined {
  return /^Fault: (.*?)\r?\n/m.exec(serial)?.[1];
}
