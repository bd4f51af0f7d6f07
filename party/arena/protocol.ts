import { z } from 'zod';
import { authorSchema } from '../audit/protocol.ts';
import { playerIdSchema, roomIdSchema, type Party } from '../platform/party.ts';
import type { Entry } from '../platform/rules/chain.ts';
import type { MatchFile, Ruled } from './admin-protocol.ts';
import { queueSchema } from './lobby-protocol.ts';
import { DIRECTIONS, handSize, VIP_CARDS } from './rules/cards.ts';
import { DEFAULT_CONFIG as DEFAULTS, type ArenaConfig } from './rules/config.ts';
import { EMOTES } from './rules/emotes.ts';
import { REPORT_REASONS, type MatchIntent } from './rules/intents.ts';
import { BOT_LEVELS, MATCH_KINDS } from './rules/match.ts';
import type { MatchMessage } from './rules/messages.ts';
import type { LogLine } from './rules/replay.ts';
import { VERDICTS } from './rules/ruling.ts';
import { SEATS } from './rules/seat.ts';
import { RESULTS } from './rules/settlement.ts';

export * from './admin-protocol.ts';
export * from './invite-protocol.ts';
export * from './lobby-protocol.ts';
export type { HistoryPage, PastMatch } from './rules/ladder/history.ts';
export type { LadderSummary } from './rules/ladder/slice.ts';
export type { ArenaSummary } from './rules/slice.ts';
export { OFFENCES } from './rules/offence.ts';
export { DIRECTIONS, REPORT_REASONS, SEATS, VIP_CARDS };

const between = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
const cardCount = between(0, 40);

const vipCard = z.enum(VIP_CARDS);
const coins = between(0, 1_000_000);
const prizeRow = z.strictObject({ win: coins, loss: coins });

const prizeTable = z
  .strictObject({
    classic: prizeRow.default(DEFAULTS.prizes.classic),
    pure: prizeRow.default(DEFAULTS.prizes.pure),
    bot: prizeRow.default(DEFAULTS.prizes.bot),
    dailyCap: coins.default(DEFAULTS.prizes.dailyCap),
    botDailyCap: coins.default(DEFAULTS.prizes.botDailyCap),
    samePairPerDay: between(1, 3).default(DEFAULTS.prizes.samePairPerDay),
  })
  .prefault({});

export const arenaConfigSchema = z
  .strictObject({
    deck: z
      .strictObject({ left: cardCount, center: cardCount, right: cardCount })
      .default(DEFAULTS.deck),
    kicksEach: between(1, 20).default(DEFAULTS.kicksEach),
    suddenDeathPairs: between(1, 50).default(DEFAULTS.suddenDeathPairs),
    decisionMs: between(1_000, 120_000).default(DEFAULTS.decisionMs),
    revealMs: between(0, 10_000).default(DEFAULTS.revealMs),
    graceMs: between(1_000, 120_000).default(DEFAULTS.graceMs),
    autoPlayLimit: between(1, 10).default(DEFAULTS.autoPlayLimit),
    forfeitOnDisconnect: z.boolean().default(DEFAULTS.forfeitOnDisconnect),
    nightVisionMs: between(0, 60_000).default(DEFAULTS.nightVisionMs),
    wallStopsGoldenGoal: z.boolean().default(DEFAULTS.wallStopsGoldenGoal),
    prizes: prizeTable,
  })
  .refine(({ deck, kicksEach }) => handSize(deck) >= kicksEach * 2, {
    path: ['deck'],
    error: 'The deck needs a card for each kick and each defence: twice kicksEach.',
  }) satisfies z.ZodType<ArenaConfig>;

const matchIntents = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('turn.play'),
    turn: z.int().positive(),
    card: z.enum([...DIRECTIONS, ...VIP_CARDS]),
  }),
  z.strictObject({ type: z.literal('match.resign') }),
  z.strictObject({ type: z.literal('match.emote'), emote: z.enum(EMOTES) }),
  z.strictObject({ type: z.literal('match.report'), reason: z.enum(REPORT_REASONS) }),
  z.strictObject({ type: z.literal('match.rematch') }),
]);

const botLevel = z.enum(BOT_LEVELS);
const matchKind = z.enum(MATCH_KINDS);
const rating = z.object({ rating: z.number(), deviation: z.number(), volatility: z.number() });

const occupant = z.union([
  z.strictObject({
    playerId: playerIdSchema,
    signedIn: z.boolean().optional(),
    rating: rating.optional(),
  }),
  z.strictObject({ bot: botLevel }),
]);

export type Occupant = z.infer<typeof occupant>;

const matchCalls = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('match.open'),
    /** `rated` unless it is given. A bot in either seat makes it `bot`. */
    kind: matchKind.optional(),
    queue: queueSchema,
    config: arenaConfigSchema,
    seats: z.tuple([occupant, occupant]),
    /** Without it, a coin is tossed. */
    firstKicker: z.literal(SEATS).optional(),
  }),
  z.strictObject({
    type: z.literal('match.equip'),
    playerId: playerIdSchema,
    grants: z.array(z.strictObject({ key: z.string(), card: vipCard })),
    autoUse: z.boolean(),
  }),
  z.strictObject({
    type: z.literal('match.introduce'),
    playerId: playerIdSchema,
    nickname: z.string().optional(),
    look: z.record(z.string(), z.string()).optional(),
  }),
  z.strictObject({ type: z.literal('match.log') }),
  z.strictObject({ type: z.literal('match.file') }),
  z.strictObject({
    type: z.literal('match.force'),
    key: z.string(),
    verdict: z.enum(VERDICTS),
    by: authorSchema,
  }),
]);

export interface MatchLog {
  matchId: string;
  entries: Entry<LogLine>[];
}

export interface MatchProtocol {
  party: 'match';
  intent: MatchIntent;
  message: MatchMessage;
  call: z.infer<typeof matchCalls>;
  replies: { 'match.log': MatchLog; 'match.file': MatchFile; 'match.force': Ruled };
}

export const MOST_SPECTATORS = 50;

export const matchParty: Party<MatchProtocol> = {
  name: 'match',
  intents: matchIntents,
  isGame: true,
  calls: matchCalls,
  // With every place to watch taken, each seat still has room for the tab that takes it over.
  maxSockets: MOST_SPECTATORS + 2 * SEATS.length,
};

export const arenaCommands = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('arena.vip'),
    matchId: roomIdSchema,
    card: vipCard,
    price: between(1, 1_000_000).optional(),
  }),
  z.strictObject({ type: z.literal('arena.auto'), on: z.boolean() }),
]);

const revision = z.strictObject({
  matchId: roomIdSchema,
  revision: z.int().min(0),
  result: z.enum(RESULTS),
  spent: z.array(z.string()),
  isAway: z.boolean().optional(),
});

/** What lobbies and matches tell a player's room. */
export const arenaMail = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('arena.seat'), matchId: roomIdSchema, queue: queueSchema }),
  revision.extend({ type: z.literal('arena.revise') }),
  revision.extend({
    type: z.literal('arena.settle'),
    seat: z.literal(SEATS),
    score: z.strictObject({ you: z.int(), opponent: z.int() }),
    kind: matchKind,
    queue: queueSchema,
    prizes: prizeTable,
    rival: z
      .strictObject({ pair: z.string(), bothSignedIn: z.boolean(), rating: rating.optional() })
      .nullable(),
    bot: botLevel.nullable(),
  }),
]);
