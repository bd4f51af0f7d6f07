import { createApi } from './api/api.ts';
import InviteRoom from './arena/invite-room.ts';
import LobbyRoom from './arena/lobby-room.ts';
import MatchRoom from './arena/match-room.ts';
import AuditRoom from './audit/audit-room.ts';
import CatalogueRoom from './catalogue/catalogue-room.ts';
import ClanRoom from './clans/clan-room.ts';
import BracketRoom from './fusion/bracket-room.ts';
import DrawRoom from './fusion/draw-room.ts';
import RunRoom from './fusion/run-room.ts';
import DirectoryRoom from './identity/directory-room.ts';
import JogadasRoom from './jogadas/jogadas-room.ts';
import ListRoom from './lists/list-room.ts';
import PartnerRoom from './partners/partner-room.ts';
import OrderRoom from './payments/order-room.ts';
import type { Server } from './platform/hosts/router.ts';
import PlayerRoom from './player/player-room.ts';
import RegistryRoom from './registry/registry-room.ts';
import ReportsRoom from './reports/reports-room.ts';
import SeasonRoom from './seasons/season-room.ts';
import StatsRoom from './stats/stats-room.ts';
import DeskRoom from './support/desk-room.ts';
import WebhooksRoom from './webhooks/webhooks-room.ts';

/** Every kind of room. `partykit.json` and `worker.ts` list the same ones, and a test checks it. */
const rooms = [
  WebhooksRoom,
  StatsRoom,
  RegistryRoom,
  AuditRoom,
  ListRoom,
  DrawRoom,
  BracketRoom,
  ClanRoom,
  DeskRoom,
  CatalogueRoom,
  DirectoryRoom,
  InviteRoom,
  JogadasRoom,
  LobbyRoom,
  MatchRoom,
  OrderRoom,
  PartnerRoom,
  PlayerRoom,
  ReportsRoom,
  RunRoom,
  SeasonRoom,
];

const api = createApi(rooms.map(({ party }) => party));

export const server: Server = { rooms, fetch: (request, lobby) => api.fetch(request, lobby) };
