/** Someone in a queue. */
export interface Seeker {
  readonly rating: number;
  /** When they began to wait. */
  readonly since: number;
}

export interface Meeting<Who extends Seeker> {
  readonly pair: readonly [Who, Who];
  readonly at: number;
}

/** Ratings this close are paired at once. */
export const FIRST_WINDOW = 100;
const MS_PER_POINT = 20;
/** After this, anyone will do. So the bot is only ever offered to someone who is alone. */
export const LONGEST_WAIT_MS = 10_000;

const gapBetween = (one: Seeker, other: Seeker): number => Math.abs(one.rating - other.rating);

/** When the window of whoever has waited longer reaches the other's rating. */
export function meetingTime(one: Seeker, other: Seeker): number {
  const wait = Math.ceil(Math.max(0, gapBetween(one, other) - FIRST_WINDOW) * MS_PER_POINT);
  return Math.min(one.since, other.since) + Math.min(wait, LONGEST_WAIT_MS);
}

/**
 * The closest rating among those who would meet a newcomer at once. A newcomer only waits when there
 * is none, which keeps all who wait over `FIRST_WINDOW` apart: a few dozen, however many arrive.
 */
export function rivalFor<Who extends Seeker>(
  waiting: readonly Who[],
  newcomer: Seeker,
): Who | undefined {
  return waiting
    .filter((each) => meetingTime(each, newcomer) <= newcomer.since)
    .toSorted((one, other) => gapBetween(one, newcomer) - gapBetween(other, newcomer))[0];
}

/** The next pair that waiting will make. No window reaches a far rating before a nearer one. */
export function nextMeeting<Who extends Seeker>(waiting: readonly Who[]): Meeting<Who> | undefined {
  const ladder = waiting.toSorted((one, other) => one.rating - other.rating);
  return ladder
    .flatMap((one, place): Meeting<Who>[] => {
      const other = ladder[place + 1];
      return other ? [{ pair: [one, other], at: meetingTime(one, other) }] : [];
    })
    .toSorted((one, other) => one.at - other.at)[0];
}
