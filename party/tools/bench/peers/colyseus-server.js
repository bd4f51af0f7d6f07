import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { decide, DECK, isLegal } from './rules.js';

const isImmediate = process.argv[2] === 'immediate';

const Hand = schema({ left: t.uint8(), center: t.uint8(), right: t.uint8() }, 'Hand');
const Reveal = schema({ kick: t.string(), defence: t.string() }, 'Reveal');
const State = schema(
  { decisions: t.uint8(), hands: t.array(Hand), goals: t.array('uint8'), history: t.array(Reveal) },
  'State',
);

class Shootout extends Room {
  maxClients = 2;
  #secret = {};

  onCreate() {
    this.state = new State({ decisions: 0 });
    this.state.hands.push(new Hand(DECK), new Hand(DECK));
    this.state.goals.push(0, 0);
    // With no rate at all, a room would tick its clock 60 times a second instead.
    if (isImmediate) this.patchRate = 1000;
    this.onMessage('play', (client, card) => {
      const side = this.clients.indexOf(client);
      if (!isLegal(this.state, side, card)) return client.error(400, 'An illegal move.');
      const reveal = decide(this.state, this.#secret, side, card);
      if (reveal) this.state.history.push(new Reveal(reveal));
      if (isImmediate) this.broadcastPatch();
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('shootout', Shootout);
await server.listen(0, '127.0.0.1');
process.on('disconnect', () => process.exit());
process.send(transport.server.address().port);
