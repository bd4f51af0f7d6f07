import type { Evidence } from '../evidence.ts';
import { balances, claims, purchases } from './books.ts';
import { donations, payments, prizes, refunds } from './credits.ts';
import { examine, type Check, type Finding } from './finding.ts';
import { downtime, kicks, matchLogs, runLogs, swaps } from './play.ts';

export interface Verdict extends Finding {
  name: string;
  /** What `examined` counts. */
  unit: string;
  ok: boolean;
}

const outboxes: Check = ({ rooms }) => ({
  examined: rooms.reduce((sum, { posted }) => sum + posted, 0),
  faults: rooms.flatMap(({ party, room, waiting, returned }) => [
    ...waiting.map((type) => `${party} ${room} has not delivered a ${type}.`),
    ...returned.map((type) => `${party} ${room} had a ${type} returned.`),
  ]),
});

/** A deadline that is this late has lost its alarm. */
const LATE_MS = 10_000;

const alarms: Check = ({ rooms, readAt }) =>
  examine(rooms, ({ party, room, deadlines }) =>
    Object.entries(deadlines)
      .filter(([, at]) => at < readAt - LATE_MS)
      .map(([name, at]) => `${party} ${room} is ${readAt - at} ms past its deadline "${name}".`),
  );

const answers: Check = ({ diaries }) => ({
  examined: diaries.reduce((sum, diary) => sum + diary.answers, 0),
  faults: diaries.flatMap(({ surprises }) => surprises),
});

const CHECKS = {
  kicks: [kicks, 'acknowledged cards'],
  swaps: [swaps, 'acknowledged moves in stages'],
  matches: [matchLogs, 'logs of matches'],
  runs: [runLogs, 'logs of runs'],
  downtime: [downtime, 'matches live through a long outage'],
  balances: [balances, 'ledger entries'],
  payments: [payments, 'paid orders'],
  prizes: [prizes, 'prizes of matches and stages'],
  purchases: [purchases, 'amounts spent or bought'],
  claims: [claims, 'amounts claimed'],
  refunds: [refunds, 'VIP cards and boosters'],
  donations: [donations, 'gifts received'],
  outboxes: [outboxes, 'letters'],
  alarms: [alarms, 'stored rooms'],
  answers: [answers, 'answers'],
} satisfies Record<string, [Check, unit: string]>;

/** A check that examined nothing has shown nothing, and fails. */
export function verdictOf(name: string, unit: string, { examined, faults }: Finding): Verdict {
  const all = examined > 0 ? faults : [...faults, 'There was nothing to examine.'];
  return { name, ok: all.length === 0, examined, unit, faults: all };
}

export const judge = (evidence: Evidence): Verdict[] =>
  Object.entries(CHECKS).map(([name, [check, unit]]) => verdictOf(name, unit, check(evidence)));
