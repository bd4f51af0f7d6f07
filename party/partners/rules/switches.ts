import type { Typed } from '../../platform/protocol.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Slice } from '../../player/rules/slice.ts';
import type { Choices } from '../config.ts';

/** Every game and every feature, and whether the partner has it on. */
export type Switches = Choices['games'] & Choices['features'];
export type Switch = keyof Switches;

const GAMES: readonly string[] = ['arena', 'fusion', 'jogadas'];

/**
 * Only what begins something is here. Whatever was begun or paid for goes on to its end: a match, a
 * run and its boosters, an order, a redemption, a video, a pass's rewards, a clan's chest.
 */
const NEEDS: Partial<Record<string, readonly Switch[]>> = {
  'fusion.start': ['fusion'],
  'challenge.enter': ['fusion'],
  'challenge.invite': ['fusion'],
  'energy.refill': ['fusion'],
  'store.buy': ['fusion'],
  'offer.buy': ['fusion', 'offers'],
  'offer.show': ['offers'],
  'shop.buy': ['arena', 'shop'],
  'pix.order': ['pix'],
  'catalogue.redeem': ['catalogue'],
  'ad.start': ['ads'],
  'clan.create': ['clans'],
  'clan.join': ['clans'],
  'clan.ask': ['clans'],
  'clan.donate': ['clans'],
};

function needsOf(action: Typed & { game?: string; price?: unknown }): readonly Switch[] {
  if (action.type === 'pass.buy') return [action.game === 'arena' ? 'arena' : 'fusion', 'pass'];
  // With no price, it plays a card that is already the player's.
  if (action.type === 'arena.vip') return action.price === undefined ? [] : ['shop'];
  return NEEDS[action.type] ?? [];
}

export const switchesOf = ({ games, features }: Choices): Switches => ({ ...games, ...features });

export function requireOn(config: Choices, ...names: readonly Switch[]): Result<null> {
  const switches = switchesOf(config);
  const off = names.find((name) => !switches[name]);
  if (!off) return ok(null);
  const code = GAMES.includes(off) ? 'game_off' : 'feature_off';
  return refuse(code, `The partner has switched "${off}" off.`);
}

/** Refuses a player's command that needs something which is off. */
export const admitAction = (config: Choices, action: Typed): Result<null> =>
  requireOn(config, ...needsOf(action));

/** It keeps nothing: it tells the elements what to hide, and the other slices what may be sold. */
export const switchesSlice: Slice<null, never, Switches, Switches> = {
  initial: null,
  apply: (state) => ok({ state }),
  standing: (_, { randomGoods }) => ({ randomGoods }),
  view: (_, { config }) => config,
};
