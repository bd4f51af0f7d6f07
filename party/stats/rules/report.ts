import calibration from '../../fusion/rules/stages/calibration.json' with { type: 'json' };
import { DAY_MS } from '../../platform/rules/time.ts';
import type { Report } from '../protocol.ts';
import { sum, type Batch, type Counter, type Counts } from './counts.ts';
import { EVENT_NAMES } from './events.ts';

type Reader = (counter: Counter) => number;

const readerOf =
  (counts: Counts = {}): Reader =>
  (counter) =>
    counts[counter] ?? 0;

/** A share of nothing is unknown. Its two counts can fall on either side of midnight, or be lost. */
const share = (part: number, whole: number): number | null =>
  whole > 0 ? Math.min(1, part / whole) : null;

/** A cohort can be judged once the day on which it should return is over. */
const isRipe = (day: number, age: 1 | 7, today: number): boolean => today > day + age;

function measuresOf(of: Reader): Omit<Report['total'], 'day1' | 'day7'> {
  const purchases = of('event.purchase_success') + of('event.purchase_fail');
  return {
    players: of('players.active'),
    newPlayers: of('players.new'),
    ratedMatches: of('matches.rated'),
    privateMatches: of('matches.private'),
    botMatches: of('matches.bot'),
    granted: of('issued.granted'),
    bought: of('issued.bought'),
    earned: of('issued.earned'),
    spent: of('vira.spent'),
    reclaimed: of('vira.reclaimed'),
    revenue: of('centavos.paid') - of('centavos.reversed'),
    reversed: of('centavos.reversed'),
    testRevenue: of('centavos.test'),
    pixOrders: of('pix.ordered'),
    pixPaid: of('pix.paid'),
    bootFailure: share(of('event.boot_fail'), of('event.boot_start')),
    slowBoots: share(of('event.boot_slow'), of('event.boot_success')),
    purchaseFailure: share(of('event.purchase_fail'), purchases),
    pixFailure: share(of('pix.failed'), of('pix.ordered')),
    consentRate: share(of('event.consent_accept'), of('event.consent_open')),
  };
}

function stagesOf(of: Reader, count: number): Report['stages'] {
  return Array.from({ length: count }, (_, index) => {
    const stage = index + 1;
    const wins = of(`stage.${stage}.won`);
    const attempts = wins + of(`stage.${stage}.lost`);
    const calibrated = calibration.stages[index]?.winRate ?? null;
    return { stage, attempts, wins, winRate: share(wins, attempts), calibrated };
  });
}

export interface Period {
  /** Day numbers, both included. */
  from: number;
  to: number;
  today: number;
}

/** Turns the counts of a period into what the charts show. `stages` is the campaign's length. */
export function reportOf(batch: Batch, { from, to, today }: Period, stages: number): Report {
  const days = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const over = (some: number[]): Reader => readerOf(sum(...some.map((day) => batch[day])));
  const retention = (some: number[], age: 1 | 7): number | null => {
    const of = over(some.filter((day) => isRipe(day, age, today)));
    return share(of(`returned.${age}`), of('players.new'));
  };
  const measure = (some: number[]): Report['total'] => ({
    ...measuresOf(over(some)),
    day1: retention(some, 1),
    day7: retention(some, 7),
  });
  const total = over(days);
  return {
    days: days.map((day) => ({
      date: new Date(day * DAY_MS).toISOString().slice(0, 10),
      ...measure([day]),
    })),
    total: measure(days),
    funnel: [
      { step: 'booted', players: total('event.first_boot_start') },
      { step: 'loaded', players: total('event.first_boot_success') },
      { step: 'entered', players: total('first.entered') },
      { step: 'played', players: total('first.played') },
      { step: 'won', players: total('first.won') },
    ],
    stages: stagesOf(total, stages),
    events: EVENT_NAMES.map((name) => ({ name, count: total(`event.${name}`) })),
  };
}
