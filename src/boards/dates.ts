// Calendar dates as text. Days are counted in UTC, where none is longer or shorter than another.
export const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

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

/** The first time zone is so far ahead of UTC. */
export const FIRST_ZONE_HOURS = 14;

/**
 * A daily counts for the streak from when its date begins anywhere, since a friend's link or a
 * flight may bring it early, until the end of the player's next day.
 */
export function isOnTime(date: string, now = new Date()): boolean {
  const today = localDate(now);
  const hasBegun = date <= today || Date.parse(date) <= now.getTime() + FIRST_ZONE_HOURS * HOUR_MS;
  return hasBegun && date >= addDays(today, -1);
}

export interface Streak {
  /** The days in a row, up to today or yesterday. */
  readonly days: number;
  /** If yesterday was missed, and playing it now would join up with the days before: that date, and the streak then. */
  readonly rescue?: { readonly date: string; readonly days: number };
}

export function streakOf(onTime: ReadonlySet<string>, today: string): Streak {
  const runEndingOn = (last: string): number => {
    let days = 0;
    while (onTime.has(addDays(last, -days))) days++;
    return days;
  };
  const yesterday = addDays(today, -1);
  // A day that was played ahead of time joins the others once today has been played too.
  const fromToday = onTime.has(today) ? 1 + Number(onTime.has(addDays(today, 1))) : 0;
  const days = runEndingOn(yesterday) + fromToday;
  const earlier = onTime.has(yesterday) ? 0 : runEndingOn(addDays(today, -2));
  return earlier > 0 ? { days, rescue: { date: yesterday, days: earlier + 1 + days } } : { days };
}

/** Dates after tomorrow do not count: release 0.2.0 could mark them. */
export function longestStreakOf(onTime: ReadonlySet<string>, today: string): number {
  let longest = 0;
  let run = 0;
  for (const date of [...onTime].filter((one) => one <= addDays(today, 1)).sort()) {
    run = onTime.has(addDays(date, -1)) ? run + 1 : 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** As 20270131. */
export const seedOfDate = (date: string): number => Number(date.replaceAll('-', ''));
