// The times in files' names. They are in UTC, so that names sort by age in any season and on any journey.

const STAMPED_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-([\d.]+Z)-(.*)/s;

export function timeStamp(calendarMs: number): string {
  return new Date(calendarMs).toISOString().replaceAll(':', '-');
}

/** Takes "STAMP-REST" apart. Undefined for a name that does not begin with a time. */
export function splitStamp(name: string): { calendarMs: number; rest: string } | undefined {
  const [, hour, minute, second, rest = ''] = STAMPED_NAME.exec(name) ?? [];
  const calendarMs = Date.parse(`${hour}:${minute}:${second}`);
  return Number.isNaN(calendarMs) ? undefined : { calendarMs, rest };
}
