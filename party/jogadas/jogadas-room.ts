import { settingsFor } from '../partners/protocol.ts';
import type { Client } from '../platform/client.ts';
import { Room, type Tx } from '../platform/room.ts';
import { jogadasParty, type JogadasProtocol } from './protocol.ts';
import { DEFAULT_RANGES, draw, remember, type Draw } from './rules/draw.ts';

/** One visitor's session. Its id is the only secret, and it stores nothing. */
export default class JogadasRoom extends Room<JogadasProtocol> {
  static override readonly party = jogadasParty;

  #ranges = DEFAULT_RANGES;
  #history: Draw[] = [];

  protected override async joined(tx: Tx<JogadasProtocol>, client: Client): Promise<void> {
    this.#ranges = (await settingsFor(this.rooms, this.partner, client.origin)).config.jogadas;
    tx.send(client, { type: 'jogadas.history', history: this.#history });
  }

  protected override intent(
    _tx: Tx<JogadasProtocol>,
    _client: Client,
    { mode }: JogadasProtocol['intent'],
  ): Draw {
    const latest = draw(mode, this.#ranges, this.chance);
    this.#history = remember(this.#history, latest);
    return latest;
  }
}
