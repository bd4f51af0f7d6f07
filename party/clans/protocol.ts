import { z } from 'zod';
import { goodsSchema } from '../fusion/protocol.ts';
import { nameOf, playerIdSchema as playerId, type Party } from '../platform/party.ts';
import { ELEMENTS } from './rules/banner.ts';
import { MAX_MEMBERS, type Request, type Roll } from './rules/clan.ts';
import { readClanCode } from './rules/code.ts';
import { REFUSALS } from './rules/state.ts';

export type { ClanSummary } from './rules/slice.ts';

export const SOCKETS_A_MEMBER = 3;

const element = z.enum(ELEMENTS);
const id = z.string().regex(/^[0-9a-f]{16}$/, 'Not an id');
const fragments = z.int().min(1).max(100);
const goal = z.int().min(1).max(100_000);
const typed = z.string().max(200);
const nickname = typed.optional();

export const clanConfigSchema = z.strictObject({
  /** The fragments that one request asks for. */
  requestSize: fragments.default(4),
  /** How long a request stays open, which is also the wait for the next. */
  requestHours: z.int().min(1).max(168).default(20),
  /** For each fragment donated, up to `thanksADay` fragments. */
  thanks: goodsSchema.default({ gold: 15 }),
  thanksADay: z.int().min(0).max(100).default(8),
  /** The fragments that a clan must donate in a week to earn the `chest`. */
  weeklyGoal: goal.default(20),
  chest: goodsSchema.default({ gold: 400, gems: 10, 'egg-rare': 1 }),
});

export type ClanConfig = z.infer<typeof clanConfigSchema>;

export const clanCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('clan.create'), name: typed, emblem: element }),
  z.strictObject({ type: z.literal('clan.join'), code: typed }),
  z.strictObject({ type: z.literal('clan.leave') }),
  z.strictObject({ type: z.literal('clan.ask'), element }),
  z.strictObject({ type: z.literal('clan.donate'), request: id, element, amount: fragments }),
  z.strictObject({ type: z.literal('clan.claim'), week: z.int() }),
]);

export type ClanCommand = z.infer<typeof clanCommands>;

export interface ClanResults {
  'clan.create': { code: string };
  'clan.join': { code: string };
  'clan.ask': Request;
  'clan.claim': { contents: ClanConfig['chest'] };
}

/** What a clan tells a player's room. */
export const clanMail = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('clan.answer'),
    knock: z.int(),
    refusal: z.enum(REFUSALS).optional(),
  }),
  z.strictObject({ type: z.literal('clan.settle'), id, taken: z.int().min(0) }),
  z.strictObject({ type: z.literal('clan.deliver'), id, element, amount: fragments }),
  z.strictObject({ type: z.literal('clan.win'), week: z.int() }),
]);

export type ClanMail = z.infer<typeof clanMail>;

const calls = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('clan.knock'),
    playerId,
    nickname,
    knock: z.int(),
    banner: z.strictObject({ name: typed, emblem: element }).optional(),
  }),
  z.strictObject({ type: z.literal('clan.name') }),
  z.strictObject({ type: z.literal('clan.release'), playerId }),
  z.strictObject({ type: z.literal('clan.rename'), playerId, nickname }),
  z.strictObject({
    type: z.literal('clan.request'),
    playerId,
    request: z.strictObject({ id, element, size: fragments, filled: z.int(), endsAt: z.int() }),
  }),
  z.strictObject({
    type: z.literal('clan.gift'),
    playerId,
    gift: z.strictObject({ id, request: id, element, amount: fragments }),
    goal,
  }),
]);

export type ClanCall = Exclude<z.infer<typeof calls>, { type: 'clan.name' }>;

export interface ClanView {
  type: 'clan.state';
  clan: Roll;
  /** The viewer's own. */
  seat: number;
}

export interface ClanProtocol {
  party: 'clan';
  intent: never;
  /** On connecting, and after every change. */
  message: ClanView;
  call: z.infer<typeof calls>;
  replies: { 'clan.name': string | null };
}

/** A clan's id is its partner and its code. Its sockets only listen. */
export const clanParty: Party<ClanProtocol> = {
  name: 'clan',
  intents: z.never(),
  calls,
  maxSockets: MAX_MEMBERS * SOCKETS_A_MEMBER + 1,
  admits: (_, room) => readClanCode(nameOf(room)) === nameOf(room),
};
