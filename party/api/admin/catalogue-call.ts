import { catalogueParty, catalogueRoom, type CatalogueProtocol } from '../../catalogue/protocol.ts';
import type { Reply } from '../../platform/protocol.ts';
import type { Rooms } from '../../platform/rooms.ts';
import type { Runtime } from '../../platform/runtime.ts';

export const CATALOGUE = '/api/admin/partners/:partner/catalogue';

type Answer<Call extends CatalogueProtocol['call']> = Promise<
  Reply<CatalogueProtocol, Call['type']>
>;

export interface Asker {
  rooms: Rooms;
  runtime: Runtime;
  partner: string;
}

export const ask = <const Call extends CatalogueProtocol['call']>(
  { rooms, partner }: Asker,
  call: Call,
): Answer<Call> => rooms.call(catalogueParty, catalogueRoom(partner), call);

/** This process shows the change at once. Any other does when its copy of the shelf expires. */
export const change = <const Call extends CatalogueProtocol['call']>(
  asker: Asker,
  call: Call,
): Answer<Call> => ask(asker, call).finally(() => asker.runtime.cache.clear());
