import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { record } from '../../platform/storage/records.ts';
import type { SliceContext } from '../../player/rules/slice.ts';
import type { Guest } from '../../testing/arcade.ts';
import { seasonParty } from '../protocol.ts';
import { seasonAt } from '../rules/calendar.ts';
import { seasonRoom, type Ladder, type ScoreEvent } from '../rules/leaderboard.ts';
import { seasonSlice, type SeasonState } from '../rules/slice.ts';

const SLOT = record<SeasonState>('slice:season');

/** Has a player's season slice hear a score, without the game that would have to be played for it. */
export async function score(
  guest: Guest,
  points: number,
  ladder: Ladder = 'arena-classic',
): Promise<void> {
  const { host, partner, playerId } = guest;
  const { nickname } = (await guest.me()).profile;
  await host.settle();
  const room = `player/${partner}.${playerId}`;
  const stored = host.storage()[room]?.[SLOT.key];
  const event: ScoreEvent = { type: 'season.score', ladder, score: points };
  const context = { now: host.clock.now(), partner, playerId, standing: { nickname }, config: 1 };
  const outcome = seasonSlice.hear?.(
    stored ? SLOT.decode(stored) : seasonSlice.initial,
    event,
    context as SliceContext<number>,
  );
  if (!outcome) throw new Error('The score was not heard.');
  await host.load({ [room]: { [SLOT.key]: SLOT.encode(outcome.state) } });
  for (const { call, ...to } of outcome.mail ?? []) await host.rooms.send(to, { call });
}

/** Puts a row for each of these scores on the present board, for players who never come back. */
export async function crowd(
  host: MemoryHost,
  scores: number[],
  ladder: Ladder = 'arena-classic',
): Promise<void> {
  const at = host.clock.now();
  const room = seasonRoom('demo', { ladder, season: seasonAt(at).number });
  for (const points of scores) {
    const playerId = host.runtime.chance.hex(16);
    const call = { type: 'season.enter', playerId, score: points, at, nickname: null } as const;
    await host.rooms.call(seasonParty, room, call);
  }
}

export const untilClose = ({ clock }: MemoryHost): number =>
  seasonAt(clock.now()).endsAt - clock.now();
