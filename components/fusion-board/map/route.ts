import { xy, type Point } from '../../core/art/geometry.ts';

/** The road keeps to a column this wide. A unit is one pixel on a phone of that width. */
export const COLUMN = 375;
/** How far the scenery reaches to each side of the column's centre. */
export const REACH = 1100;

/** How far from the top the land ends and the sky begins. */
export const HORIZON = 324;

const STAGES_PER_BEND = 5;
const SWING = 118;
const STEP = 88;
const SHORE = 220;
const SUMMIT = 500;
/** Room for what stands on the road: a boss behind its node, a gate in front of one. */
const BOSS_ROOM = 96;
const GATE_ROOM = 84;

export interface Stop {
  isBoss: boolean;
  hasGate: boolean;
}

/** One swing of the road, and the clearing that it goes around. */
export interface Bend {
  /** Where it begins, which is lower on the screen than its `top`. */
  foot: number;
  top: number;
  /** The side of the clearing: -1 is left. */
  side: number;
}

/** A world's road, climbing the screen. `x` is 0 at the column's centre, and `y` is 0 at the top. */
export interface Route {
  height: number;
  /** Where the road comes in, each stage, and where the road leaves. */
  start: Point;
  stops: Point[];
  end: Point;
  bends: Bend[];
}

const sideOf = (bend: number): number => (bend % 2 ? -1 : 1);

export function routeOf(stages: readonly Stop[]): Route {
  let climb = SHORE - STEP;
  const climbs = stages.map(({ hasGate }, index) => {
    climb += STEP + (hasGate ? GATE_ROOM : 0) + (stages[index - 1]?.isBoss ? BOSS_ROOM : 0);
    return climb;
  });
  const height = climb + SUMMIT;
  const stops = climbs.map((up, index): Point => {
    const swing = Math.sin((Math.PI * (index + 1)) / STAGES_PER_BEND);
    return [Math.round(-SWING * swing), height - up];
  });
  const start: Point = [0, height - 146];
  const end: Point = [0, HORIZON + 14];
  const edge = (bend: number): number => {
    const before = stops[bend * STAGES_PER_BEND - 1];
    if (bend === 0) return start[1] + 32;
    if (!before || bend * STAGES_PER_BEND >= stops.length) return HORIZON + 26;
    return before[1] - 72 - (stages[bend * STAGES_PER_BEND - 1]?.isBoss ? BOSS_ROOM : 0);
  };
  const bends = Array.from({ length: Math.ceil(stops.length / STAGES_PER_BEND) }, (_, bend) => ({
    foot: edge(bend),
    top: edge(bend + 1),
    side: sideOf(bend),
  }));
  return { height, start, stops, end, bends };
}

/** Path data for the road from its start as far as stop number `reached`, or all of it. */
export function roadOf({ start, stops, end }: Route, reached = Infinity): string {
  const points = [start, ...stops, end];
  const handle = (at: Point, from: Point, to: Point): string =>
    xy([at[0] + (to[0] - from[0]) / 6, at[1] + (to[1] - from[1]) / 6]);
  const legs = points.slice(0, reached + 1).map((to, i) => {
    const from = points[i - 1];
    if (!from) return `M${xy(to)}`;
    return `C${handle(from, points[i - 2] ?? from, to)} ${handle(to, points[i + 1] ?? to, from)} ${xy(to)}`;
  });
  return legs.join('');
}
