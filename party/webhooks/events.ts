import { z, type ZodType } from 'zod';
import { playerIdSchema } from '../platform/party.ts';
import { LADDERS } from '../seasons/protocol.ts';
import { MAX_LEADERS } from './rules/terms.ts';

const player = z.object({
  id: playerIdSchema,
  subject: z
    .string()
    .nullable()
    .describe("The `sub` of the partner's token. Null for a guest, and after an erasure."),
});

const payment = z.object({
  player,
  orderId: z.string(),
  centavos: z.int(),
  vira: z.int(),
  isTest: z.boolean().describe('Made in the sandbox: no money moved'),
});

const bodyOf = <Type extends string, Data extends ZodType>(type: Type, data: Data) =>
  z.object({
    type: z.literal(type),
    timestamp: z.iso.datetime().describe('When it happened, which is not when it was sent'),
    data,
  });

// Values are spelt out, since partners rely on them: renaming one inside fails to compile here.
const matchEnded = bodyOf(
  'match.ended',
  z.object({
    player,
    matchId: z.string(),
    queue: z.enum(['classic', 'pure']),
    kind: z.enum(['rated', 'private', 'bot']),
    result: z
      .enum(['win', 'loss', 'quit', 'draw', 'void'])
      .describe('For this player. `quit` is a resignation or a forfeit.'),
    score: z.object({ player: z.int(), opponent: z.int() }),
    revision: z.int().describe('Of the events for one match and player, the highest stands'),
    isForced: z.boolean().describe('An operator set this result'),
  }),
);

const stageWon = bodyOf(
  'stage.won',
  z.object({
    player,
    runId: z.string(),
    stage: z.int(),
    stars: z.int(),
    score: z.int(),
    isBoss: z.boolean(),
  }),
);

const paymentApproved = bodyOf('payment.approved', payment);
const paymentReversed = bodyOf('payment.reversed', payment);
const paymentRestored = bodyOf('payment.restored', payment);

const redemptionRequested = bodyOf(
  'redemption.requested',
  z.object({
    player,
    redemptionId: z.string(),
    item: z.string(),
    kind: z.enum(['gift-card', 'loyalty']),
    price: z.int().describe('In $VIRA'),
  }),
);

const seasonClosed = bodyOf(
  'season.closed',
  z.object({
    ladder: z.enum(LADDERS),
    season: z.int(),
    total: z.int().describe('How many players scored'),
    leaders: z
      .array(z.object({ rank: z.int(), score: z.int(), player: player.nullable() }))
      .describe(`The first ${MAX_LEADERS}`),
  }),
);

const test = bodyOf('webhook.test', z.object({ endpointId: z.string() }));

export const eventSchema = z.discriminatedUnion('type', [
  matchEnded,
  stageWon,
  paymentApproved,
  paymentReversed,
  paymentRestored,
  redemptionRequested,
  seasonClosed,
  test,
]);

/** The whole body of a request to a partner. */
export type WebhookEvent = z.infer<typeof eventSchema>;

export const WEBHOOK_EVENTS: Record<WebhookEvent['type'], { summary: string; schema: ZodType }> = {
  'match.ended': {
    summary: 'A match ended, or its result was forced. One for each human player.',
    schema: matchEnded,
  },
  'stage.won': { summary: 'A player won a stage of Dragon Fusion', schema: stageWon },
  'payment.approved': { summary: 'A Pix order was paid and credited', schema: paymentApproved },
  'payment.reversed': {
    summary: 'A payment was taken back. The amounts are the part that was.',
    schema: paymentReversed,
  },
  'payment.restored': { summary: 'An operator undid a reversal', schema: paymentRestored },
  'redemption.requested': {
    summary: 'A player paid for an item of the catalogue',
    schema: redemptionRequested,
  },
  'season.closed': { summary: "One ladder's season closed", schema: seasonClosed },
  'webhook.test': { summary: 'Someone pressed the test button', schema: test },
};
