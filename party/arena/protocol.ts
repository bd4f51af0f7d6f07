import { z } from 'zod';
import { nameOf, playerIdSchema, roomIdSchema, type Party } from '../platform/party.ts';
import type { Entry } from '../platform/rules/chain.ts';
import { DIRECTIONS, handSize, VIP_CARDS } from './rules/cards.ts';
import { DEFAULT_CONFIG as DEFAULTS, QUEUES, type ArenaConfig } from './rules/config.ts';
import type { LobbyIntent, MatchIntent } from './rules/intents.ts';
import { BOT_LEVELS } from './rules/match.ts';
import type { LobbyMessage, MatchMessage } from './rules/messages.ts';
import type { LogLine } from './rules/replay.ts';
import { RESULTS } from './rules/settlement.ts';

export type { ArenaSummary } from './rules/slice.ts';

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

export const queueSchema = z.enum(QUEUES);

const matchIntents = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('turn.play'),
    turn: z.int().positive(),
    card: z.enum([...DIRECTIONS, ...VIP_CARDS]),
  }),
  z.strictObject({ type: z.literal('match.resign') }),
]);

const occupant = z.union([
  z.strictObject({ playerId: playerIdSchema, signedIn: z.boolean().optional() }),
  z.strictObject({ bot: z.enum(BOT_LEVELS) }),
]);

export type Occupant = z.infer<typeof occupant>;

const matchCalls = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('match.open'),
    queue: queueSchema,
    config: arenaConfigSchema,
    seats: z.tuple([occupant, occupant]),
  }),
  z.strictObject({
    type: z.literal('match.equip'),
    playerId: playerIdSchema,
    grants: z.array(z.strictObject({ key: z.string(), card: vipCard })),
    autoUse: z.boolean(),
  }),
  z.strictObject({
    type: z.literal('match.name'),
    playerId: playerIdSchema,
    nickname: z.string().optional(),
  }),
  z.strictObject({ type: z.literal('match.log') }),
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
  replies: { 'match.log': MatchLog };
}

export const matchParty: Party<MatchProtocol> = {
  name: 'match',
  intents: matchIntents,
  calls: matchCalls,
};

export interface LobbyProtocol {
  party: 'lobby';
  intent: LobbyIntent;
  message: LobbyMessage;
  call: never;
  replies: object;
}

/** A lobby's id is its partner and its queue, such as `demo.classic`. */
export const lobbyParty: Party<LobbyProtocol> = {
  name: 'lobby',
  intents: z.strictObject({ type: z.literal('match.create'), opponent: z.enum(['human', 'bot']) }),
  volatile: true,
  maxSockets: 2_000,
  admits: (_, room) => queueSchema.safeParse(nameOf(room)).success,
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

/** What lobbies and matches tell a player's room. */
export const arenaMail = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('arena.seat'), matchId: roomIdSchema, queue: queueSchema }),
  z.strictObject({
    type: z.literal('arena.settle'),
    matchId: roomIdSchema,
    result: z.enum(RESULTS),
    queue: queueSchema,
    prizes: prizeTable,
    rival: z.strictObject({ pair: z.string(), bothSignedIn: z.boolean() }).nullable(),
    spent: z.array(z.string()),
  }),
]);
