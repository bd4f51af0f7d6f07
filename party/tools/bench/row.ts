export interface Row {
  name: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
  /** A peer does better, whether or not there is a target. */
  isLoss?: boolean;
}

/** What the command line may change about the suites that play matches. */
export interface Options {
  /** How many matches, in place of the suite's own number. */
  matches?: number;
  seconds?: number;
  /** The contestants to run, in place of all. */
  only?: string[];
}

/** `counted` is the arcade with its writes counted. */
export const CONTESTANTS = [
  'vira',
  'counted',
  'floor',
  'colyseus',
  'colyseus-immediate',
  'boardgame.io',
];

export const runs = ({ only = CONTESTANTS }: Options, name: string): boolean => only.includes(name);

/** Reports what broke, as a row that misses its target. The other figures are still worth having. */
export function brokenRow(name: string, error: unknown): Row {
  console.error(`"${name}" broke.`, error);
  return { name: `${name}.broke`, value: 1, unit: 'times', atMost: 0 };
}

/** A contestant that was left out has no figure, and so no row. */
export const rowIf = (name: string, value: number | undefined, unit: string): Row[] =>
  value === undefined ? [] : [{ name, value, unit }];

export const ratioIf = (name: string, ours?: number, theirs?: number, atMost?: number): Row[] =>
  ours === undefined || theirs === undefined
    ? []
    : [{ name, value: ours / theirs, unit: 'times', atMost }];
