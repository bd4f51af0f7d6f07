import type { Goods } from '../goods.ts';

export interface EnergyConfig {
  /** Time fills the bar up to here. Gifts and refills can pass it. */
  readonly cap: number;
  /** The time that one unit takes. */
  readonly everyMs: number;
  readonly stageCost: number;
  /** In gems, for as much energy as the cap. */
  readonly refillPrice: number;
  /** What a new player is given. */
  readonly starter: Goods;
}

export const DEFAULT_ENERGY: EnergyConfig = {
  cap: 35,
  everyMs: 5 * 60_000,
  stageCost: 5,
  refillPrice: 20,
  // Thirty attempts: a first sitting of 45 minutes, at a brisk minute and a half each.
  starter: {
    gold: 300,
    gems: 30,
    energy: 150,
    revive: 2,
    shuffle: 3,
    remix: 3,
    undo: 3,
    hint: 3,
    turbo: 1,
  },
};

/** With the balance, this is all that it takes to know the energy at any later time. */
export interface Meter extends Pick<EnergyConfig, 'cap' | 'everyMs'> {
  /** When the next unit comes, on the server's clock. `null` if none is on its way. */
  readonly nextAt: number | null;
}

export interface Reading {
  readonly energy: number;
  readonly nextAt: number | null;
}

/** The server credits by this, and a screen shows by it what the server would credit. */
export function energyAt(balance: number, { cap, everyMs, nextAt }: Meter, now: number): Reading {
  if (nextAt === null || balance >= cap) return { energy: balance, nextAt: null };
  const gained = Math.max(0, Math.floor((now - nextAt) / everyMs) + 1);
  if (balance + gained >= cap) return { energy: cap, nextAt: null };
  return { energy: balance + gained, nextAt: nextAt + gained * everyMs };
}

/** When time alone brings a reading up to `amount`. `null` if it is there, or never will be. */
export function whenEnergy(
  amount: number,
  { energy, nextAt }: Reading,
  meter: Meter,
): number | null {
  if (nextAt === null || energy >= amount || amount > meter.cap) return null;
  return nextAt + (amount - energy - 1) * meter.everyMs;
}
