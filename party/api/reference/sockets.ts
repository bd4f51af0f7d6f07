import { z } from 'zod';
import type { Party } from '../../platform/party.ts';
import { PROTOCOL_VERSION } from '../../platform/protocol.ts';
import { commandSchema, playerParty } from '../../player/protocol.ts';
import { jsonSchemaOf } from './json-schema.ts';
import shapes from './shapes.generated.json' with { type: 'json' };
import { refTo } from './shapes.ts';

const SEQ = 'Send it with a `seq` that rises with each intent on the socket.';

/** The player's room checks the key first, and the command apart from it. */
const keyedCommand = commandSchema.describe('A command, with an idempotency `key` beside it');

function channelOf({ name, intents = z.never(), open }: Party): object {
  const sent = name === playerParty.name ? keyedCommand : intents;
  const ticket = open ? {} : { ticket: z.string().describe('From `POST /api/tickets`') };
  const query = z.object({ v: z.literal(String(PROTOCOL_VERSION)).optional(), ...ticket });
  return {
    address: `/parties/${name}/{room}`,
    parameters: { room: { description: "The partner's id, a dot and the room's name" } },
    bindings: { ws: { query: jsonSchemaOf(query, 'input') } },
    messages: {
      intent: { summary: SEQ, payload: jsonSchemaOf(sent, 'input') },
      message: { payload: refTo(`${name.charAt(0).toUpperCase()}${name.slice(1)}Message`) },
      frame: { summary: 'What any room may send', payload: refTo('SocketFrame') },
    },
  };
}

function operationsOf({ name }: Party): [string, object][] {
  const channel = `#/channels/${name}`;
  const operation = (action: string, messages: string[]): [string, object] => [
    `${name}-${action}`,
    {
      action,
      channel: { $ref: channel },
      messages: messages.map((message) => ({ $ref: `${channel}/messages/${message}` })),
    },
  ];
  return [operation('receive', ['intent']), operation('send', ['message', 'frame'])];
}

/** The socket protocol as an AsyncAPI document, from the server's side. */
export function asyncApiOf(parties: readonly Party[]): object {
  const withSockets = parties.filter(({ intents }) => intents);
  return {
    asyncapi: '3.0.0',
    info: { title: 'Vira Arcade sockets', version: String(PROTOCOL_VERSION) },
    defaultContentType: 'application/json',
    channels: Object.fromEntries(withSockets.map((party) => [party.name, channelOf(party)])),
    operations: Object.fromEntries(withSockets.flatMap(operationsOf)),
    components: { schemas: shapes },
  };
}
