const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** However long a model asks to wait, the date stays one that can be written. */
const LONGEST_WAIT = 365 * DAY;

/** An episode's time, in UTC. Only calls move it. */
export class Clock {
  constructor(public time: number) {}

  /** `2027-03-09`: today, or that many days from it. */
  day(days = 0): string {
    return new Date(this.time + days * DAY).toISOString().slice(0, 10);
  }

  /** `2027-03-09T14:05:30Z`: now, or that many minutes from it. */
  stamp(minutes = 0): string {
    return `${new Date(this.time + minutes * MINUTE).toISOString().slice(0, 19)}Z`;
  }

  wait(minutes: number): void {
    this.time += Math.min(Math.max(0, minutes * MINUTE), LONGEST_WAIT);
  }
}

/** A weekday of 2027, in office hours. */
export function startTime(week: number, weekday: number, minutesAfterEight: number): number {
  return Date.UTC(2027, 0, 4 + 7 * week + weekday, 8, minutesAfterEight);
}
