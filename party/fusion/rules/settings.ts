import { DAY_MS } from '../../platform/rules/time.ts';

export interface Points {
  /** For each piece cleared, times the wave's number. */
  readonly piece: number;
  /** The wave's number counts up to this. */
  readonly maxMultiplier: number;
  /** For fusing each dragon. */
  readonly hatchling: number;
  readonly drake: number;
  readonly elder: number;
  /** For each layer. */
  readonly ice: number;
  /** For each hit on a rock or a chain. */
  readonly blocker: number;
  readonly egg: number;
  readonly spareMove: number;
}

/** The numbers that hold for every stage. */
export interface Settings {
  readonly points: Points;
  readonly reviveMoves: number;
  readonly maxRevives: number;
  /** How much more a move scores under Turbo. */
  readonly turboPercent: number;
  /** A run that accepts no intent for this long is lost. */
  readonly abandonAfterMs: number;
}

export const DEFAULT_SETTINGS: Settings = {
  points: {
    piece: 20,
    maxMultiplier: 5,
    hatchling: 100,
    drake: 200,
    elder: 400,
    ice: 50,
    blocker: 50,
    egg: 500,
    spareMove: 400,
  },
  reviveMoves: 3,
  maxRevives: 2,
  turboPercent: 50,
  abandonAfterMs: 7 * DAY_MS,
};

/** A run is given the board's numbers, and none of the economy's. */
export function settingsOf(config: Settings): Settings {
  const { points, reviveMoves, maxRevives, turboPercent, abandonAfterMs } = config;
  return { points, reviveMoves, maxRevives, turboPercent, abandonAfterMs };
}
