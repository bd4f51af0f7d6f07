import type { Context } from 'hono';
import { directoryParty } from '../identity/protocol.ts';
import { partnerParty } from '../partners/protocol.ts';
import { limitedAddress, playerKey, serverFull, spend } from '../platform/admission.ts';
import { censusOf } from '../platform/census.ts';
import { Rooms, type Envelope } from '../platform/rooms.ts';
import type { Runtime } from '../platform/runtime.ts';
import { bearerOf, type Address } from '../platform/tokens.ts';
import { playerParty } from '../player/protocol.ts';
import type { Api } from './context.ts';

/** The rooms of partners that exist. A stranger may name any number that do not. */
const partnerRooms = new WeakMap<Runtime, Set<string>>();

/**
 * Counts a player's or a stranger's request against their limits, and gives it rooms that it can
 * wake only while there is space. A player who is in a game never pays for the others at the address.
 */
export async function admitRequest(c: Context<Api>, { isPlayers = false } = {}): Promise<void> {
  const { runtime } = c.var;
  const address = limitedAddress(c.req.raw, runtime);
  c.set('rooms', new GuardedRooms(runtime, c.env.parties, isPlayers, address));
  if (!address) return;
  const player = isPlayers
    ? await runtime.tokens.readSession(bearerOf(c.req.raw)).then(playerKey, () => undefined)
    : undefined;
  if (player) {
    // A tab that is stuck on some other request must not use up the way back to a match.
    spend(runtime, 'playerRequests', c.req.path === '/api/tickets' ? `${player} tickets` : player);
    if (censusOf(runtime).playing.has(player)) return;
  }
  spend(runtime, 'addressRequests', address);
}

class GuardedRooms extends Rooms {
  constructor(
    private readonly runtime: Runtime,
    parties: Api['Bindings']['parties'],
    private readonly isPlayers: boolean,
    private readonly address?: string,
  ) {
    super(runtime, () => parties, { deliver: true });
  }

  override async send(to: Address, envelope: Envelope): Promise<unknown> {
    const { runtime, address } = this;
    const census = censusOf(runtime);
    if (!census.isAwake(to.party, to.room)) {
      const isNeeded = this.#isNeeded(to);
      if (isNeeded ? census.isExhausted : census.isFull) throw serverFull();
      if (address && !isNeeded) spend(runtime, 'wakes', address);
      // Counted now, or a crowd that came all at once would find the same space free.
      census.woke({ name: to.party }, to.room);
    }
    const result = await super.send(to, envelope);
    if (to.party === partnerParty.name && envelope.call.type === 'partner.settings') {
      partnerRooms.set(runtime, (partnerRooms.get(runtime) ?? new Set<string>()).add(to.room));
    }
    return result;
  }

  /** What a player needs to sign in again and return to a game. All but the last are few. */
  #isNeeded({ party, room }: Address): boolean {
    if (party === directoryParty.name) return true;
    if (party === partnerParty.name) {
      return this.isPlayers || (partnerRooms.get(this.runtime)?.has(room) ?? false);
    }
    return party === playerParty.name && censusOf(this.runtime).playing.has(room);
  }
}
