import type { EggId } from './egg.ts';

export type Speed = 1 | 2 | 4;

/** An egg in its nest. Both instants are the server's, in UTC milliseconds. */
export interface Incubation {
  readonly status: 'hatching' | 'ready';
  readonly egg: EggId;
  readonly startAt: number;
  readonly endAt: number;
  /** How long it would have taken with no help. */
  readonly lengthMs: number;
  readonly speed: Speed;
  readonly isFirst: boolean;
}

export type Slot =
  | Incubation
  | { readonly status: 'empty' }
  /** It opens with this many stages won. */
  | { readonly status: 'locked'; readonly opensAfter: number };

export const EMPTY: Slot = { status: 'empty' };

export const hasEgg = (slot: Slot | undefined): slot is Incubation => !!slot && 'egg' in slot;

/** The slot as time has left it. */
export const slotAt = (slot: Slot, now: number): Slot =>
  hasEgg(slot) ? { ...slot, status: now < slot.endAt ? 'hatching' : 'ready' } : slot;

/** From 0 to 1. */
export const warmthOf = ({ endAt, lengthMs }: Incubation, now: number): number =>
  Math.min(1, Math.max(0, 1 - (endAt - now) / lengthMs));
