// The entry point on PartyKit, which finds the rooms in partykit.json and serves the site itself.
import type { Lobby } from './platform/host.ts';
import { Refusal } from './platform/refusal.ts';
import { server } from './server.ts';

const noSuchParty = (): Response =>
  new Refusal('not_found', 'There is no such party.').toResponse();

export default {
  onFetch: (request: Request, lobby: Lobby): Response | Promise<Response> =>
    server.fetch(request, lobby),
  // PartyKit always has a party named "main". We put no rooms in it.
  onBeforeConnect: noSuchParty,
  onBeforeRequest: noSuchParty,
};
