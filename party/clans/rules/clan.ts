import type { Element } from '../../fusion/rules/piece.ts';
import type { Banner } from './banner.ts';
import { weekNumber } from './week.ts';

export const MAX_MEMBERS = 30;

export interface Request {
  id: string;
  element: Element;
  size: number;
  filled: number;
  endsAt: number;
}

/** Fragments that their donor has already paid. */
export interface Gift {
  id: string;
  request: string;
  element: Element;
  amount: number;
}

export interface Member {
  /** Counts admissions. The others know a member by it, and never by a player's id. */
  seat: number;
  nickname?: string;
  /** Fragments given in the clan's `week`. */
  donated: number;
  request?: Request;
}

export interface Roll<Listed extends Member = Member> extends Banner {
  members: readonly Listed[];
  /** The last week with a donation. Its `goal` is the one in force at the first of them. */
  week?: { number: number; donated: number; goal: number };
}

export interface Clan extends Roll<Member & { playerId: string }> {
  seats: number;
}

export const memberOf = (clan: Clan, playerId: string): Clan['members'][number] | undefined =>
  clan.members.find((member) => member.playerId === playerId);

/** What time alone changes: requests lapse, and a new week starts from nothing. */
export function asOf<Known extends Roll>(clan: Known, now: number): Known {
  const isSameWeek = clan.week?.number === weekNumber(now);
  return {
    ...clan,
    week: isSameWeek ? clan.week : undefined,
    members: clan.members.map(({ request, ...member }) => ({
      ...member,
      donated: isSameWeek ? member.donated : 0,
      request: request && now < request.endsAt ? request : undefined,
    })),
  };
}

export const amend = (clan: Clan, playerId: string, changes: Partial<Member>): Clan => ({
  ...clan,
  members: clan.members.map((it) => (it.playerId === playerId ? { ...it, ...changes } : it)),
});

export function admit(clan: Clan, playerId: string, nickname?: string): Clan | undefined {
  if (memberOf(clan, playerId)) return clan;
  if (clan.members.length >= MAX_MEMBERS) return undefined;
  const seat = clan.seats + 1;
  return {
    ...clan,
    seats: seat,
    members: [...clan.members, { playerId, seat, nickname, donated: 0 }],
  };
}

/** Nothing is left of a clan whose last member goes. */
export function release(clan: Clan, playerId: string): Clan | undefined {
  const members = clan.members.filter((member) => member.playerId !== playerId);
  return members.length > 0 ? { ...clan, members } : undefined;
}

export interface Donation {
  clan: Clan;
  receiver: string;
  /** The rest of the gift goes back. */
  taken: number;
  /** Those who have just earned the week's chest. */
  winners: string[];
}

const winnersOf = ({ week, members }: Clan): string[] =>
  week && week.donated >= week.goal
    ? members.filter(({ donated }) => donated > 0).map(({ playerId }) => playerId)
    : [];

/** Takes as much of a gift as its request still lacks, if any. The clan must be `asOf` now. */
export function donate(
  clan: Clan,
  from: string,
  gift: Gift,
  { now, goal }: { now: number; goal: number },
): Donation | undefined {
  const donor = memberOf(clan, from);
  const asker = clan.members.find(({ request }) => request?.id === gift.request);
  const request = asker?.request;
  if (!donor || !request || asker === donor || request.element !== gift.element) return undefined;
  const taken = Math.min(gift.amount, request.size - request.filled);
  if (taken === 0) return undefined;

  const week = clan.week ?? { number: weekNumber(now), donated: 0, goal };
  const filled = amend(clan, asker.playerId, {
    request: { ...request, filled: request.filled + taken },
  });
  const next: Clan = {
    ...amend(filled, from, { donated: donor.donated + taken }),
    week: { ...week, donated: week.donated + taken },
  };
  const earlier = winnersOf(clan);
  const winners = winnersOf(next).filter((playerId) => !earlier.includes(playerId));
  return { clan: next, receiver: asker.playerId, taken, winners };
}

export const rollOf = ({ name, emblem, week, members }: Clan): Roll => ({
  name,
  emblem,
  week,
  members: members.map(({ seat, nickname, donated, request }) => ({
    seat,
    nickname,
    donated,
    request,
  })),
});
