// Calendar dates as text. Days are counted in UTC, where none is longer or shorter than another.
const DAY_MS = 86_400_000;

/** Today on this device's calendar, as 2027-01-31. */
export function localDate(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export const dayNumberOf = (date: string): number => Date.parse(date) / DAY_MS;

export const addDays = (date: string, days: number): string =>
  new Date((dayNumberOf(date) + days) * DAY_MS).toISOString().slice(0, 10);

/** A challenge counts for the streak until the next day ends, so that midnight, a flight or a wrong clock breaks none. */
export const isOnTime = (date: string, today: string): boolean => date >= addDays(today, -1);

/** The days in a row up to the latest, while the one after it can still be played on time. */
export function streakOf(onTime: ReadonlySet<string>, today: string): number {
  let date = [1, 0, -1, -2].map((days) => addDays(today, days)).find((one) => onTime.has(one));
  let streak = 0;
  for (; date !== undefined && onTime.has(date); date = addDays(date, -1)) streak++;
  return streak;
}
