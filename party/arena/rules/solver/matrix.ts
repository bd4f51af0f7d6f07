/** One number for each direction: left, centre, right. */
export type Triple = readonly [number, number, number];

/** How often to play each direction. It adds up to 1. */
export type Mix = Triple;

/** One kick, as one of its two players faces it. */
export interface MatrixGame {
  /** Above zero for each direction that this player holds. */
  readonly held: Triple;
  /** For each direction that the other holds: this player's chance to win with each of their own. */
  readonly replies: readonly Triple[];
}

export interface Optimum {
  /** The chance to win that `mix` secures, whatever the other plays. */
  readonly value: number;
  readonly mix: Mix;
}

/** Closer than this, two chances differ only by rounding. */
export const EPSILON = 1e-9;

const EDGES: readonly Triple[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function normalised(weights: Triple): Mix {
  const sum = weights[0] + weights[1] + weights[2];
  return [weights[0] / sum, weights[1] / sum, weights[2] / sum];
}

/**
 * Solves a zero-sum game of at most three cards a side, with no iteration.
 *
 * The mixes form a triangle, and what a mix secures is its worst case among the replies. That bends
 * only along the lines where two replies tie, so it peaks where two such lines, or edges, cross.
 * When several crossings share the peak, their average is optimal too, and it uses every card that
 * any optimal mix does: so a card is left out of the answer only if it is a real mistake.
 */
export function solveMatrix({ held, replies }: MatrixGame): Optimum {
  const lines = [...EDGES];
  forEachPair(replies, (a, b) => lines.push([a[0] - b[0], a[1] - b[1], a[2] - b[2]]));

  let value = -Infinity;
  let sum: Triple = [0, 0, 0];
  forEachPair(lines, (a, b) => {
    const mix = crossing(a, b);
    if (!canPlay(mix, held)) return;
    let secured = Infinity;
    for (const reply of replies) secured = Math.min(secured, dot(mix, reply));
    if (secured > value + EPSILON) sum = mix;
    else if (secured > value - EPSILON) sum = [sum[0] + mix[0], sum[1] + mix[1], sum[2] + mix[2]];
    value = Math.max(value, secured);
  });
  return { value, mix: normalised(sum) };
}

/** Each line is the mixes at right angles to a vector, so two meet at the cross product. */
const crossing = (a: Triple, b: Triple): Mix =>
  normalised([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]);

/** Parallel lines cross at NaN or at infinities of both signs, which fail here too. */
const canPlay = (mix: Mix, held: Triple): boolean =>
  fits(mix[0], held[0]) && fits(mix[1], held[1]) && fits(mix[2], held[2]);

const fits = (share: number, cards: number): boolean => share === 0 || (share > 0 && cards > 0);

function forEachPair(items: readonly Triple[], visit: (a: Triple, b: Triple) => void): void {
  items.forEach((a, i) => {
    for (let j = 0; j < i; j++) visit(a, items[j] ?? a);
  });
}
