import { requireOn, settingsFor } from '../partners/protocol.ts';
import type { Client } from '../platform/client.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { jogadasParty, type JogadasProtocol } from './protocol.ts';
import { draw, remember, type Draw } from './rules/draw.ts';

/** One visitor's session. Its id is the only secret, and it stores nothing. */
export default class JogadasRoom extends Room<JogadasProtocol> {
  static override readonly party = jogadasParty;

  #history: Draw[] = [];

  protected override async joined(tx: Tx<JogadasProtocol>, client: Client): Promise<void> {
    const { config } = await settingsFor(this.rooms, this.partner, client.origin);
    unwrap(requireOn(config, 'jogadas'));
    tx.send(client, { type: 'jogadas.history', history: this.#history });
  }

  protected override async intent(
    tx: Tx<JogadasProtocol>,
    client: Client,
    { mode }: JogadasProtocol['intent'],
  ): Promise<Draw | Refusal> {
    const { config } = await settingsFor(this.rooms, this.partner);
    const on = requireOn(config, 'jogadas');
    if (!on.ok) {
      const refusal = new Refusal(on.error.code, on.error.message);
      tx.dismiss(client, refusal);
      return refusal;
    }
    const latest = draw(mode, config.jogadas, this.chance);
    this.#history = remember(this.#history, latest);
    return latest;
  }
}
