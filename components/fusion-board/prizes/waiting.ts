import { isSeasonItem, type SeasonItem } from '../../../party/inbox/rules/slice.ts';
import type { Me } from '../../../party/player/protocol.ts';

/** This game's season prizes that are still to be claimed, newest first. */
export const waitingPrizes = ({ inbox }: Me): SeasonItem[] =>
  inbox.items
    .filter(isSeasonItem)
    .filter(({ subject, isClaimed }) => subject.ladder === 'fusion' && !isClaimed);
