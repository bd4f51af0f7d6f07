// Café Tatu-Bola, the made-up partner of /parceiro/. It knows Vira Arcade only by its HTTP API.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Hono } from 'hono';
import { enrol, type Enrolment } from './enrolment.ts';
import { cafeRoutes } from './routes.ts';

const LARGEST_BODY = 16_384;

export interface Cafe {
  url: string;
  /** Says where the arcade is. Nothing is sent to it before a visitor signs in. */
  meet(arcade: string, operatorToken: string | undefined): void;
  close(): void;
}

/** Listens on a free port that only this machine can reach. */
export async function openCafe(): Promise<Cafe> {
  let arcade = { url: '', token: '' };
  let enrolment: Promise<Enrolment> | undefined;
  const routes = cafeRoutes(
    () =>
      (enrolment ??= enrol(arcade.url, arcade.token, `${url}/webhook`).catch((error: unknown) => {
        enrolment = undefined;
        throw error;
      })),
  );
  const server = createServer((request, response) => {
    answer(routes, request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    meet: (at, token = '') => void (arcade = { url: at, token }),
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(routes: Hono, from: IncomingMessage, to: ServerResponse): Promise<void> {
  const { method, url = '/' } = from;
  const headers = from.headers as Record<string, string>;
  const isTooLarge =
    headers['transfer-encoding'] ?? Number(headers['content-length']) > LARGEST_BODY;
  const error = { code: 'too_large', message: `State a length of up to ${LARGEST_BODY} bytes.` };
  const reply = isTooLarge
    ? Response.json({ error }, { status: 413 })
    : await routes.request(url, { method, headers, body: (await text(from)) || undefined });
  to.writeHead(reply.status, { ...Object.fromEntries(reply.headers), 'Cache-Control': 'no-store' });
  to.end(await reply.text());
}
