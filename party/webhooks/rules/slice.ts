import type { MatchRevised, MatchSettled } from '../../arena/rules/settled.ts';
import type { RedemptionRequested } from '../../catalogue/rules/slice.ts';
import type { RunEnded } from '../../fusion/rules/campaign/attempt.ts';
import type { PaymentEvent } from '../../payments/rules/events.ts';
import { laneOf } from '../../platform/rules/lanes.ts';
import { ok } from '../../platform/rules/result.ts';
import type { Slice } from '../../player/rules/slice.ts';
import { unnamed, webhookMail, type News, type Player } from './mail.ts';

type Heard = MatchSettled | MatchRevised | RunEnded | PaymentEvent | RedemptionRequested;

/** Names each field, so that nothing reaches a partner by being added to an inner event. */
function newsOf(event: Heard, player: Player): News | undefined {
  switch (event.type) {
    case 'match.settled':
    case 'match.revised': {
      const { matchId, queue, kind, result, revision } = event;
      const score = { player: event.score.you, opponent: event.score.opponent };
      const isForced = revision > 0;
      const data = { player, matchId, queue, kind, result, score, revision, isForced };
      return { type: 'match.ended', data };
    }
    case 'run.ended': {
      if (!event.victory) return undefined;
      const { runId, stage, isBoss } = event;
      const { stars, score } = event.victory;
      return { type: 'stage.won', data: { player, runId, stage, stars, score, isBoss } };
    }
    case 'payment.approved':
    case 'payment.reversed':
    case 'payment.restored': {
      const { type, orderId, centavos, vira, isTest } = event;
      return { type, data: { player, orderId, centavos, vira, isTest } };
    }
    case 'redemption.requested': {
      const { type, id, item, kind, price } = event;
      return { type, data: { player, redemptionId: id, item, kind, price } };
    }
    default:
      return undefined;
  }
}

interface Subscription {
  wanted: readonly string[];
  lanes: number;
}

/** Posts what the partner subscribed to, in the same write as the thing itself. */
export const webhookSlice: Slice<null, never, null, Subscription> = {
  initial: null,
  isPrivate: true,
  keepsBooks: true,
  apply: (state) => ok({ state }),
  view: () => null,

  hear(state, event, { config: { wanted, lanes }, partner, playerId, now }) {
    const news = newsOf(event as Heard, unnamed(playerId));
    if (!news || !wanted.includes(news.type)) return undefined;
    return { state, mail: [webhookMail(partner, now, news, laneOf(playerId, lanes))] };
  },
};
