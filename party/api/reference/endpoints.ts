import { z } from 'zod';
import type { Party } from '../../platform/party.ts';
import { WEBHOOK_EVENTS } from '../../webhooks/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { openApiOf } from './openapi.ts';
import { asyncApiOf } from './sockets.ts';

const reply = z.custom<object>().meta({ type: 'object' });

/** Each document is made when it is first asked for. */
export function withReference(others: readonly Endpoint[], parties: readonly Party[]): Endpoint[] {
  let openApi: object | undefined;
  let asyncApi: object | undefined;
  const all: Endpoint[] = [
    ...others,
    endpoint({
      method: 'GET',
      path: '/api/openapi.json',
      access: 'public',
      summary: 'This document',
      reply,
      handle: () => (openApi ??= openApiOf(all, WEBHOOK_EVENTS)),
    }),
    endpoint({
      method: 'GET',
      path: '/api/sockets.json',
      access: 'public',
      summary: 'The socket protocol, as an AsyncAPI document',
      reply,
      handle: () => (asyncApi ??= asyncApiOf(parties)),
    }),
  ];
  return all;
}
