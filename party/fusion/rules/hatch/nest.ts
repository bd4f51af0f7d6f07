import { draw } from '../../../boxes/rules/table.ts';
import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import { MINUTE_MS } from '../../../platform/rules/time.ts';
import { balanceOf } from '../../../player/rules/wallet.ts';
import type { HatchCommand } from '../../schemas/hatch.ts';
import { fragmentOf, credit, spend, sumOf, type Goods } from '../goods.ts';
import { ELEMENTS } from '../piece.ts';
import { dropsOf, ofElement, type EggId } from './egg.ts';
import { quoteOf } from './haste.ts';
import { EMPTY, hasEgg, slotAt, type Slot } from './slot.ts';
import {
  inventoryOf,
  slotsOf,
  type HatchContext,
  type HatchOutcome,
  type HatchState,
} from './state.ts';

/** What came out of an egg. */
export interface Hatched {
  egg: EggId;
  asset: string;
  amount: number;
  /** What came with it. */
  gift: Goods;
}

export interface HatchCompleted extends Hatched {
  type: 'hatch.completed';
}

type Handler<Type> = (
  state: HatchState,
  command: Extract<HatchCommand, { type: Type }>,
  context: HatchContext,
) => Result<HatchOutcome>;

const SLOT_EMPTY = refuse('slot_empty', 'There is no egg in this slot.');

function withSlot(state: HatchState, index: number, slot: Slot): HatchState {
  const length = Math.max(index + 1, state.hatchingSlots.length);
  const at = (_: unknown, i: number): Slot =>
    i === index ? slot : (state.hatchingSlots[i] ?? EMPTY);
  return { ...state, hatchingSlots: Array.from({ length }, at) };
}

export const start: Handler<'hatch.start'> = (state, { type, slot: index, egg }, context) => {
  const { config, now, wallet } = context;
  const slot = slotsOf(state, context)[index];
  if (!slot) return refuse('unknown_slot', `The slots go from 0 to ${config.slots.length - 1}.`);
  if (slot.status === 'locked') {
    return refuse('slot_locked', `This slot opens with ${slot.opensAfter} stages won.`);
  }
  if (hasEgg(slot)) return refuse('slot_busy', 'This slot already holds an egg.');
  const held = balanceOf(wallet, egg);
  if (held < 1) return refuse('no_egg', `You hold no ${egg}.`);

  const isFirst = state.started === 0;
  const lengthMs = (isFirst ? config.firstMinutes : config.eggs[egg].minutes) * MINUTE_MS;
  const times = { startAt: now, endAt: now + lengthMs, lengthMs };
  return ok({
    state: {
      ...withSlot(state, index, { status: 'hatching', egg, ...times, speed: 1, isFirst }),
      eggInventory: { ...inventoryOf(wallet), [egg]: held - 1 },
      started: state.started + 1,
    },
    moves: spend({ [egg]: 1 }, type, egg),
  });
};

export const speedUp: Handler<'hatch.speed-up'> = (state, command, { config, now }) => {
  const { type, by, slot: index } = command;
  const slot = state.hatchingSlots[index];
  if (!hasEgg(slot)) return SLOT_EMPTY;
  if (now >= slot.endAt) return refuse('egg_ready', 'This egg is ready to open.');
  const quote = quoteOf(slot, by, now, config.haste);
  if (!quote) return refuse('already_faster', `This egg already runs at ×${slot.speed}.`);
  const { asset, price, endAt, speed } = quote;
  if (price > command.price) return refuse('price_changed', `This takes ${price} ${asset}.`);
  return ok({
    state: withSlot(state, index, slotAt({ ...slot, endAt, speed }, now)),
    result: { [asset]: price },
    moves: spend({ [asset]: price }, type, by),
  });
};

/** Nothing is drawn before this, so there is nothing in the state to peek at. */
export const open: Handler<'hatch.open'> = (state, { type, slot: index }, context) => {
  const { config, now, chance } = context;
  const slot = state.hatchingSlots[index];
  if (!hasEgg(slot)) return SLOT_EMPTY;
  if (now < slot.endAt) return refuse('egg_not_ready', 'This egg is still hatching.');
  const { egg, isFirst } = slot;
  const drop = draw(dropsOf(config.eggs[egg], isFirst), chance);
  const element = ELEMENTS[chance.integer(0, ELEMENTS.length - 1)] ?? 'fire';
  const gift = isFirst ? sumOf([{ [fragmentOf(element)]: config.firstFragments }]) : {};
  const hatched: Hatched = { egg, ...drop, asset: ofElement(drop.asset, element), gift };
  const completed: HatchCompleted = { type: 'hatch.completed', ...hatched };
  return ok({
    state: withSlot(state, index, EMPTY),
    result: hatched,
    moves: credit({ [hatched.asset]: hatched.amount, ...gift }, type, egg),
    events: [completed],
  });
};
