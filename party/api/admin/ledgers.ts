import { reasonSchema } from '../../audit/protocol.ts';
import {
  adjustmentSchema,
  grantSchema,
  isKnownAsset,
  ledgerEntrySchema,
  ledgerQuerySchema,
  purseSchema,
  type LedgerRow,
  type Purse,
  type StaffCommand,
} from '../../moderation/protocol.ts';
import { settingsFor } from '../../partners/protocol.ts';
import { rowsOf } from '../../platform/paging.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Rooms } from '../../platform/rooms.ts';
import { playerParty, playerRoom } from '../../player/protocol.ts';
import {
  csvResponse,
  everyRow,
  exportQuerySchema,
  tableOf,
  type Column,
} from '../../spreadsheet/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { knownPlayer, PLAYER_PATH, playerParams, type AboutPlayer } from './known-player.ts';

const COLUMNS: Column<LedgerRow>[] = [
  ['Lançamento', 'Entry', ({ n }) => n],
  ['Quando', 'When', ({ at }) => new Date(at)],
  ['Moeda ou item', 'Currency or item', ({ asset }) => asset],
  ['Origem', 'Origin', ({ origin }) => origin],
  ['Valor', 'Amount', ({ amount }) => amount],
  ['Saldo', 'Balance', ({ balance }) => balance],
  ['Motivo', 'Reason', ({ reason }) => reason],
  ['Referência', 'Reference', ({ ref }) => ref],
];

export const grantBodySchema = grantSchema.extend({ reason: reasonSchema.optional() });

/** A mistyped id would otherwise be credited, and be of no use to anyone. */
export async function checkAsset(rooms: Rooms, partner: string, asset: string): Promise<void> {
  const { config } = await settingsFor(rooms, partner);
  if (!isKnownAsset(asset, Object.keys(config.boxes))) {
    throw new Refusal('bad_request', `asset: No currency or item is called "${asset}".`);
  }
}

async function book(
  { rooms, partner, params: { playerId }, key }: AboutPlayer & { key: string },
  command: StaffCommand,
): Promise<Purse> {
  if (command.amount > 0) await checkAsset(rooms, partner, command.asset);
  // No key of the player's own has a space, so they cannot use up this one beforehand.
  const call = { type: 'player.command', key: `partner ${key}`, command } as const;
  const { me } = await rooms.call(playerParty, playerRoom({ partner, playerId }), call);
  return { playerId, balances: me.balances, items: me.items };
}

async function pageOfLedger(
  rooms: Rooms,
  room: string,
  page: { asset: string; limit: number; after?: string },
): Promise<{ rows: LedgerRow[]; next?: string }> {
  const call = { type: 'player.statement', ...page } as const;
  const { entries, next } = await rooms.call(playerParty, room, call);
  return { rows: entries, next };
}

export const ledgerEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: `${PLAYER_PATH}/ledger`,
    access: 'partner',
    summary: "A player's entries for one currency or item, newest first",
    params: playerParams,
    query: ledgerQuerySchema,
    reply: rowsOf(ledgerEntrySchema),
    handle: async (request) =>
      pageOfLedger(request.rooms, (await knownPlayer(request)).room, request.query),
  }),

  endpoint({
    method: 'GET',
    path: `${PLAYER_PATH}/ledger.csv`,
    access: 'partner',
    summary: 'The same entries, for a spreadsheet',
    params: playerParams,
    query: exportQuerySchema.extend({ asset: ledgerQuerySchema.shape.asset }),
    reply: 'text/csv',
    async handle(request) {
      const { rooms, params, query } = request;
      const { room } = await knownPlayer(request);
      const rows = await everyRow((page) =>
        pageOfLedger(rooms, room, { ...page, asset: query.asset }),
      );
      const name = `ledger-${params.playerId}-${query.asset}`;
      return csvResponse(name, tableOf(COLUMNS, rows, query.lang));
    },
  }),

  endpoint({
    method: 'POST',
    path: `${PLAYER_PATH}/adjustments`,
    access: 'partner',
    summary: 'Corrects a balance, up or down, with a new entry',
    params: playerParams,
    body: adjustmentSchema,
    isKeyed: true,
    reply: purseSchema,
    async handle(request) {
      const { reason, ...adjustment } = request.body;
      await knownPlayer(request);
      const by = { actor: request.actor, reason };
      return book(request, { type: 'moderation.adjust', ...adjustment, by });
    },
  }),

  endpoint({
    method: 'POST',
    path: `${PLAYER_PATH}/grants`,
    access: 'partner',
    summary: 'Gives $VIRA or an item to a player, who may be a guest with nothing stored yet',
    params: playerParams,
    body: grantBodySchema,
    isKeyed: true,
    reply: purseSchema,
    handle(request) {
      const { reason, ...grant } = request.body;
      const by = { actor: request.actor, reason };
      return book(request, { type: 'partner.grant', ...grant, by });
    },
  }),
];
