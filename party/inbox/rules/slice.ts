import type { Typed } from '../../platform/protocol.ts';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Outcome, Slice } from '../../player/rules/slice.ts';
import type { Move } from '../../player/rules/wallet.ts';
import type { Prize } from '../../seasons/rules/brackets.ts';
import type { Board, Placing } from '../../seasons/rules/leaderboard.ts';
import type { Topic } from '../../support/rules/ticket.ts';

type SeasonSubject = { kind: 'season' } & Board & Omit<Placing, 'prize'>;

/** The answer to a support ticket, whose id the item has. */
export interface ReplySubject {
  kind: 'reply';
  topic: Topic;
  text: string;
}

/** An operator has changed how a match ended. */
export interface RulingSubject {
  kind: 'ruling';
  matchId: string;
  result: 'win' | 'loss' | 'draw' | 'void';
  /** The correction that was booked with it: negative if a prize was taken back. */
  vira: number;
}

/** What an item is about, as facts that a screen words in the player's language. */
export type Subject = SeasonSubject | ReplySubject | RulingSubject;

export interface InboxItem<About = Subject> {
  /** Chosen by the sender, and the `ref` of its ledger entries. */
  id: string;
  at: number;
  subject: About;
  /** An item with an empty prize is only news, and claiming it marks it as read. */
  prize: Prize;
  isClaimed: boolean;
}

export type SeasonItem = InboxItem<SeasonSubject>;

export const isSeasonItem = (item: InboxItem): item is SeasonItem => item.subject.kind === 'season';

/** The event by which another slice puts an item in the inbox. */
export interface Delivery extends Pick<InboxItem, 'id' | 'subject' | 'prize'> {
  type: 'inbox.deliver';
}

export interface ClaimCommand {
  type: 'inbox.claim';
  id: string;
}

export interface InboxState {
  /** Newest first. */
  items: InboxItem[];
}

export interface InboxSummary extends InboxState {
  unclaimed: number;
}

export const MAX_ITEMS = 20;

const isDelivery = (event: Typed): event is Delivery => event.type === 'inbox.deliver';

const payment = ({ id, subject, prize }: InboxItem): Move[] =>
  Object.entries(prize).map(([asset, amount]) => ({
    kind: 'credit',
    origin: 'granted',
    asset,
    amount,
    reason: `${subject.kind}.prize`,
    ref: id,
  }));

/** A full inbox drops its oldest claimed item. With none, it pays the oldest, so no prize is lost. */
function deliver({ items }: InboxState, item: InboxItem): Outcome<InboxState> | undefined {
  if (items.some(({ id }) => id === item.id)) return undefined;
  const isFull = items.length >= MAX_ITEMS;
  const dropped = isFull ? (items.findLast(({ isClaimed }) => isClaimed) ?? items.at(-1)) : null;
  return {
    state: { items: [item, ...items.filter((it) => it !== dropped)] },
    moves: dropped && !dropped.isClaimed ? payment(dropped) : [],
  };
}

function claim({ items }: InboxState, id: string): Result<Outcome<InboxState>> {
  const item = items.find((it) => it.id === id);
  if (!item) {
    return refuse('unknown_item', "This is not in the inbox. A season's prize comes at its close.");
  }
  if (item.isClaimed) return refuse('already_claimed', 'This was already claimed.');
  return ok({
    state: { items: items.map((it) => (it === item ? { ...it, isClaimed: true } : it)) },
    result: { prize: item.prize },
    moves: payment(item),
  });
}

/** What waits for a player to come and take it. */
export const inboxSlice: Slice<InboxState, ClaimCommand, InboxSummary, null> = {
  initial: { items: [] },

  apply: (state, { id }) => claim(state, id),

  hear(state, event, { now }) {
    if (!isDelivery(event)) return undefined;
    const { id, subject, prize } = event;
    return deliver(state, { id, at: now, subject, prize, isClaimed: false });
  },

  view: ({ items }) => ({ items, unclaimed: items.filter(({ isClaimed }) => !isClaimed).length }),
};
