/** The title and the words of the firmware's fault screen, which it also sends over USB serial. */
export function faultScreenIn(serial: string): string | undefined {
  return /^Fault: (.*?)\r?\n/m.exec(serial)?.[1];
}

/** Serial output in which a trap's function has its name too, where that is known. */
export function withFunctionNames(
  serial: string,
  nameOf: (functionNumber: number) => string | undefined,
): string {
  return serial.replace(/(?<=^Fault: Game trap: .*, in function )\d+(?=\.\r?$)/gm, (number) => {
    const name = nameOf(Number(number));
    return name === undefined ? number : `${number}, ${name}`;
  });
}
