import { EventEmitter, once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  path: string;
  headers: Record<string, string>;
  body: string;
}

export interface Receiver {
  url: string;
  received: Received[];
  /** The first request that was not yet asked for, whenever it comes. */
  next(): Promise<Received>;
  close(): void;
}

/** A partner's backend, on loopback. */
export async function startReceiver(
  answer: (response: ServerResponse, request: Received) => unknown = (response) => response.end(),
): Promise<Receiver> {
  const received: Received[] = [];
  const arrivals = new EventEmitter();
  let taken = 0;
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const got = { path: request.url ?? '', headers: request.headers, body } as Received;
      received.push(got);
      answer(response, got);
      arrivals.emit('request');
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hooks`,
    received,
    async next() {
      const index = taken++;
      for (;;) {
        const request = received[index];
        if (request) return request;
        await once(arrivals, 'request');
      }
    },
    close: () => server.close().closeAllConnections(),
  };
}
