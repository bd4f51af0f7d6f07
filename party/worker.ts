// The entry point on workerd. Each room's class is exported under its party's name.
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
import { forwardToDemoPartner } from './platform/hosts/demo-partner.ts';
import { serveSite } from './platform/hosts/site.ts';
import { nameRoute, watched } from './platform/hosts/watch.ts';
import { durable, worker } from './platform/hosts/workerd.ts';
import PlayerRoom from './player/player-room.ts';
import RegistryRoom from './registry/registry-room.ts';
import ReportsRoom from './reports/reports-room.ts';
import SeasonRoom from './seasons/season-room.ts';
import { server } from './server.ts';
import StatsRoom from './stats/stats-room.ts';
import DeskRoom from './support/desk-room.ts';
import WebhooksRoom from './webhooks/webhooks-room.ts';

export const catalogue = durable(CatalogueRoom);
export const directory = durable(DirectoryRoom);
export const invite = durable(InviteRoom);
export const desk = durable(DeskRoom);
export const clan = durable(ClanRoom);
export const bracket = durable(BracketRoom);
export const draw = durable(DrawRoom);
export const list = durable(ListRoom);
export const audit = durable(AuditRoom);
export const registry = durable(RegistryRoom);
export const stats = durable(StatsRoom);
export const webhooks = durable(WebhooksRoom);
export const jogadas = durable(JogadasRoom);
export const lobby = durable(LobbyRoom);
export const match = durable(MatchRoom);
export const order = durable(OrderRoom);
export const partner = durable(PartnerRoom);
export const player = durable(PlayerRoom);
export const reports = durable(ReportsRoom);
export const run = durable(RunRoom);
export const season = durable(SeasonRoom);

export default watched(
  worker({
    rooms: server.rooms,
    async fetch(request, lobby) {
      const page =
        (await forwardToDemoPartner(request, lobby.env)) ?? (await serveSite(request, lobby.env));
      if (page) nameRoute(request, 'site');
      return page ?? server.fetch(request, lobby);
    },
  }),
);
