import type { Client } from '../platform/client.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { FORGET, forget } from '../platform/retention.ts';
import { Room, type Tx } from '../platform/room.ts';
import { KEPT } from '../platform/rules/kept.ts';
import { record } from '../platform/storage/records.ts';
import type { Bracket } from './rules/bracket/bracket.ts';
import { replayFor, UNKNOWN, viewFor } from './rules/bracket/sight.ts';
import { close, receive, type Turn } from './rules/bracket/turn.ts';
import { bracketParty, SOCKETS_A_PLAYER, type BracketProtocol } from './schemas/bracket.ts';

type BracketTx = Tx<BracketProtocol>;

const BRACKET = record<Bracket>('bracket');
const CLOSE = 'close';

/** One secret seed, and those who play it. Scores reach it only from their runs' rooms. */
export default class BracketRoom extends Room<BracketProtocol> {
  static override readonly party = bracketParty;

  protected override async joined(tx: BracketTx, client: Client): Promise<void> {
    this.#show(tx, client, await tx.get(BRACKET));
    const own = [...this.clients].filter(({ playerId }) => playerId === client.playerId);
    for (const older of own.slice(0, -SOCKETS_A_PLAYER)) {
      tx.dismiss(older, new Refusal('replaced', 'The challenge was opened in another tab.'));
    }
  }

  protected override async called(tx: BracketTx, call: BracketProtocol['call']): Promise<unknown> {
    const before = await tx.get(BRACKET);
    if (call.type === 'bracket.replay') {
      return unwrap(before ? replayFor(before, call.playerId) : UNKNOWN);
    }
    const moment = { id: this.id, now: tx.now, chance: this.chance };
    return this.#carryOut(tx, before, receive(before, call, moment));
  }

  protected override async due(tx: BracketTx, deadline: string): Promise<void> {
    if (deadline === FORGET) return forget(tx);
    const bracket = await tx.get(BRACKET);
    this.#carryOut(tx, bracket, { bracket });
  }

  #carryOut(tx: BracketTx, before: Bracket | undefined, turn: Turn): void {
    const { bracket, mail = [] } = close(turn.bracket, tx.now);
    for (const { party, room, call } of [...(turn.mail ?? []), ...mail]) {
      tx.post({ name: party }, room, call);
    }
    // A mistyped code, or a player who still names a bracket that is gone, leaves a receipt here.
    if (!bracket) return tx.setDeadline(FORGET, tx.now + KEPT.scrap);
    if (bracket === before) return;
    const { closesAt } = bracket.terms;
    tx.setDeadline(FORGET, bracket.isClosed ? closesAt + KEPT.challenge : undefined);
    tx.put(BRACKET, bracket);
    if (bracket.isClosed) tx.setDeadline(CLOSE, undefined);
    else if (!before) tx.setDeadline(CLOSE, closesAt);
    for (const client of this.clients) this.#show(tx, client, bracket);
  }

  #show(tx: BracketTx, client: Client, bracket: Bracket | undefined): void {
    const seen = bracket ? viewFor(bracket, client.playerId) : UNKNOWN;
    if (seen.ok) tx.send(client, { type: 'bracket.state', view: seen.value });
    else tx.dismiss(client, new Refusal(seen.error.code, seen.error.message));
  }
}
