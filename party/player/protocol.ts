import { z } from 'zod';
import {
  arenaCommands,
  arenaMail,
  type ArenaSummary,
  type LadderSummary,
} from '../arena/protocol.ts';
import { boxCommands, type BoxResults, type BoxSummary } from '../boxes/protocol.ts';
import {
  catalogueCommands,
  catalogueMail,
  type CatalogueResults,
  type CatalogueSummary,
} from '../catalogue/protocol.ts';
import { clanCommands, clanMail, type ClanResults, type ClanSummary } from '../clans/protocol.ts';
import { consentCommands, type ConsentSummary } from '../consent/protocol.ts';
import { cosmeticCommands, type CosmeticSummary } from '../cosmetics/protocol.ts';
import {
  fusionCommands,
  fusionMail,
  type FusionResults,
  type FusionViews,
} from '../fusion/protocol.ts';
import { profileCommands, profileMail, type ProfileSummary } from '../identity/protocol.ts';
import { inboxCommands, type InboxResults, type InboxSummary } from '../inbox/protocol.ts';
import { assetSchema, moderationMail, staffCommands } from '../moderation/protocol.ts';
import type { Switches } from '../partners/protocol.ts';
import { passCommands, type PassResults, type PassSummary } from '../pass/protocol.ts';
import { pixCommands, pixMail, type PixResults, type PixSummary } from '../payments/protocol.ts';
import { nameOf, roomId, type Party } from '../platform/party.ts';
import type { Identity } from '../platform/protocol.ts';
import type { Rooms } from '../platform/rooms.ts';
import { seasonMail } from '../seasons/protocol.ts';
import {
  supportCommands,
  supportMail,
  type SupportResults,
  type SupportSummary,
} from '../support/protocol.ts';
import type { Statement } from './ledger.ts';
import type { JournalEntry } from './records.ts';
import { DEFAULT_PRICES, type Prices } from './rules/shop.ts';
import type { Standing } from './rules/standing.ts';
import type { WalletView } from './rules/wallet-view.ts';
import { MAX_AMOUNT, type LedgerEntry, type Wallet } from './rules/wallet.ts';

export type { Statement };

const amountSchema = z.int().min(1).max(MAX_AMOUNT);
const priceSchema = z.int().min(1).max(1_000_000);

export const walletConfigSchema = z.strictObject({
  /** The $VIRA that a new player starts with. It is `granted`, so it cannot be redeemed. */
  welcome: z.int().min(0).max(1_000_000).default(0),
  prices: z
    .partialRecord(z.enum(Object.keys(DEFAULT_PRICES)), priceSchema)
    .default({})
    .transform((chosen) => ({ ...DEFAULT_PRICES, ...chosen }) as Prices),
});

/** What a player may ask for. */
export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('shop.buy'),
    sku: z.string().max(64),
    quantity: z.int().min(1).max(99).optional(),
    price: amountSchema.optional(),
  }),
  z.strictObject({ type: z.literal('privacy.erase') }),
  consentCommands,
  boxCommands,
  catalogueCommands,
  arenaCommands,
  profileCommands,
  pixCommands,
  passCommands,
  cosmeticCommands,
  inboxCommands,
  supportCommands,
  clanCommands,
  fusionCommands,
]);

export type Command = z.infer<typeof commandSchema>;

/** What each command answers. One that is not listed answers `null`. */
export type CommandResults = ClanResults &
  SupportResults &
  InboxResults &
  PassResults &
  PixResults &
  CatalogueResults &
  BoxResults &
  FusionResults;

export { grantSchema } from '../moderation/protocol.ts';

export const idempotencyKeySchema = z
  .string({ error: 'Send an idempotency key.' })
  .regex(/^[\x21-\x7e]{1,128}$/, 'An idempotency key is 1 to 128 visible ASCII characters.');

const cursor = z
  .string()
  .regex(/^\d{16}$/, 'Not a cursor')
  .optional();

export const statementSchema = z.object({
  asset: assetSchema.default('vira'),
  limit: z.coerce.number().int().min(1).max(500).default(20),
  after: cursor,
});

/** The kind of session that a request came with. The server's own calls have none. */
const session = z.object({ signedIn: z.boolean().optional() }).optional();

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('player.view'), session }),
  /** Checks the session and counts as a visit, as a view does, without building one. */
  z.strictObject({ type: z.literal('player.visit'), session }),
  z.strictObject({ type: z.literal('player.glance'), slices: z.array(z.string()) }),
  z.strictObject({ type: z.literal('player.subject') }),
  z.strictObject({ type: z.literal('player.inspect') }),
  /** The ledger's entries for one Pix order. */
  z.strictObject({ type: z.literal('player.entries'), ref: z.string().max(100) }),
  z.strictObject({ type: z.literal('player.export'), session }),
  // One slice's comes newest first. With no slice it is all of them, each oldest first.
  z.strictObject({
    type: z.literal('player.journal'),
    session,
    slice: z.string().optional(),
    limit: z.int().min(1).max(500),
    after: z.string().max(64).optional(),
  }),
  statementSchema.extend({ type: z.literal('player.statement'), session }),
  z.strictObject({
    type: z.literal('player.command'),
    session,
    key: z.string().max(200),
    command: z.union([commandSchema, staffCommands]),
  }),
  arenaMail,
  catalogueMail,
  profileMail,
  pixMail,
  seasonMail,
  clanMail,
  fusionMail,
  supportMail,
  moderationMail,
]);

/** On the socket, a command carries its key. */
const intents = z.looseObject({ type: z.string(), key: idempotencyKeySchema });

export interface Me extends WalletView, FusionViews {
  playerId: string;
  /** Rises with every change, so an older view that arrives late can be told from a newer one. */
  revision: number;
  standing: Pick<Standing, 'signedIn' | 'hasConsent' | 'isRecoverable'>;
  switches: Switches;
  shop: { prices: Prices };
  consent: ConsentSummary;
  box: BoxSummary;
  catalogue: CatalogueSummary;
  profile: ProfileSummary;
  pix: PixSummary;
  pass: PassSummary;
  cosmetic: CosmeticSummary;
  inbox: InboxSummary;
  support: SupportSummary;
  clan: ClanSummary;
  arena: ArenaSummary;
  ladder: LadderSummary;
}

export interface CommandReply<Type = Command['type']> {
  result: Type extends keyof CommandResults ? CommandResults[Type] : null;
  me: Me;
}

/** All that is held about a player, but for the ledger and the journal, which come in pages. */
export interface PersonalData extends Identity {
  holdings: Wallet['holdings'];
  records: Record<string, unknown>;
}

export interface PlayerExport extends PersonalData {
  exportedAt: string;
  journal: JournalEntry[];
  ledger: LedgerEntry[];
}

export interface PlayerProtocol {
  party: 'player';
  intent: z.infer<typeof intents>;
  /** On connecting, and after every change. */
  message: { type: 'player.state'; me: Me };
  call: z.infer<typeof calls>;
  replies: {
    'profile.issue-code': { serial: number };
    'player.view': Me;
    'player.glance': Partial<Me>;
    'player.entries': LedgerEntry[];
    'player.inspect': { me: Me; standing: Standing; data: PersonalData };
    'player.subject': string | null;
    'player.command': CommandReply;
    'player.statement': Statement;
    'player.export': PersonalData;
    'player.journal': { entries: JournalEntry[]; next?: string };
  };
}

export const playerParty: Party<PlayerProtocol> = {
  name: 'player',
  intents,
  calls,
  maxSockets: 32,
  admits: ({ playerId }, room) => nameOf(room) === playerId,
};

export const playerRoom = ({ partner, playerId }: Identity): string => roomId(partner, playerId);

/** Some slices of a player's view, for a room that has no use for the other thirty. */
export const glance = <Name extends keyof Me>(
  rooms: Rooms,
  room: string,
  slices: Name[],
): Promise<Pick<Me, Name>> =>
  rooms.call(playerParty, room, { type: 'player.glance', slices }) as Promise<Pick<Me, Name>>;
