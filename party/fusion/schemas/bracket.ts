import { z } from 'zod';
import { playerIdSchema as playerId, roomIdSchema, type Party } from '../../platform/party.ts';
import type { Person } from '../rules/bracket/bracket.ts';
import { CAPACITY, type Terms } from '../rules/bracket/terms.ts';
import type { BracketReplay, BracketView } from '../rules/bracket/view.ts';
import { CHALLENGE_KINDS } from '../rules/contest.ts';
import { movesSchema, trophiesSchema } from './challenge.ts';
import { runReports } from './run.ts';

export const SOCKETS_A_PLAYER = 3;

const count = z.int().min(0);
const nickname = z.string().max(200).nullable();
const person = z.strictObject({ playerId, nickname, level: count }) satisfies z.ZodType<Person>;

const terms = z.strictObject({
  kind: z.enum(CHALLENGE_KINDS),
  closesAt: count,
  revision: count,
  moves: movesSchema,
  trophies: trophiesSchema,
}) satisfies z.ZodType<Terms>;

const entry = { person, runId: roomIdSchema };

const letters = z.discriminatedUnion('type', [
  /** The maker of a link is its `host`, whose seat is kept. */
  z.strictObject({ type: z.literal('bracket.open'), terms, host: person.optional() }),
  z.strictObject({ type: z.literal('bracket.enter'), ...entry }),
  z.strictObject({ type: z.literal('bracket.rename'), playerId, nickname }),
  z.strictObject({ type: z.literal('bracket.leave'), playerId }),
  runReports,
]);

export type BracketLetter = z.infer<typeof letters>;

const calls = z.discriminatedUnion('type', [
  letters,
  z.strictObject({ type: z.literal('bracket.replay'), playerId }),
]);

export interface BracketMessage {
  type: 'bracket.state';
  view: BracketView;
}

export interface BracketProtocol {
  party: 'bracket';
  intent: never;
  /** On connecting, and after every change. */
  message: BracketMessage;
  call: z.infer<typeof calls>;
  replies: { 'bracket.replay': BracketReplay };
}

/** Its sockets only listen: no client has a way to say a score. */
export const bracketParty: Party<BracketProtocol> = {
  name: 'bracket',
  intents: z.never(),
  calls,
  maxSockets: CAPACITY.mirror * SOCKETS_A_PLAYER + 1,
};

const drawCalls = z.strictObject({ type: z.literal('draw.enter'), terms, ...entry });

export interface DrawProtocol {
  party: 'draw';
  intent: never;
  message: never;
  call: z.infer<typeof drawCalls>;
  replies: object;
}

export const drawParty: Party<DrawProtocol> = { name: 'draw', calls: drawCalls };
