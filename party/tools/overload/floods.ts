import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, Player } from './player.ts';

/** One arrival. It throws the code of its refusal, and lets go of what it holds when `over` fires. */
export type Flood = (url: string, over: AbortSignal) => Promise<unknown>;

const HALF_A_REQUEST = 'POST /api/session HTTP/1.1\r\nHost: arcade\r\nContent-Length: 99\r\n\r\n{';
/** For the floods that wait for no answer. */
const PAUSE_MS = 200;

const anyId = (): string => randomBytes(16).toString('hex');

const handshake = (party: string): string =>
  [
    `GET /parties/${party}/demo.${anyId()} HTTP/1.1`,
    ...['Host: arcade', 'Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'],
    `Sec-WebSocket-Key: ${randomBytes(16).toString('base64')}\r\n\r\n`,
  ].join('\r\n');

function visitor(url: string, over: AbortSignal): Player {
  const player = new Player(url);
  over.addEventListener('abort', () => player.leave());
  return player;
}

/** It never closes its half, like a phone that has gone out of reach. */
async function connection(url: string, over: AbortSignal): Promise<Socket> {
  const { hostname: host, port } = new URL(url);
  const socket = connect({ host, port: Number(port), allowHalfOpen: true, signal: over });
  socket.on('error', () => undefined);
  await once(socket, 'connect');
  return socket;
}

export const FLOODS = {
  async players(url, over) {
    const player = visitor(url, over);
    await player.join('match', await player.seek('bot'));
  },

  'open-rooms': (url, over) => visitor(url, over).dial(`jogadas/demo.${anyId()}`),

  'missing-rooms': (url) => call(`${url}/api/matches/demo.${anyId()}`),

  /** Sockets that are refused, and whose peers never agree to close. */
  async 'deaf-sockets'(url, over) {
    const socket = await connection(url, over);
    socket.write(handshake('match'));
    const [answer] = (await Promise.race([once(socket, 'data'), once(socket, 'end')])) as Buffer[];
    const status = String(answer).split(' ')[1];
    // A connection that was not upgraded is an idle one, which has a flood of its own.
    if (status !== '101') socket.destroy();
    throw new Error(`status ${status}`);
  },

  async 'hang-ups'(url, over) {
    const socket = await connection(url, over);
    socket.write(HALF_A_REQUEST);
    await sleep(PAUSE_MS);
    socket.destroy();
  },
} satisfies Record<string, Flood>;

/** workerd tells the worker nothing of these, or gives it no way to end them. Only a proxy can. */
export const FLOODS_FOR_A_PROXY = {
  'idle-connections': connection,

  'slow-bodies': async (url, over) => (await connection(url, over)).write(HALF_A_REQUEST),

  async 'reset-handshakes'(url, over) {
    const socket = await connection(url, over);
    socket.write(handshake('jogadas'));
    socket.resetAndDestroy();
    await sleep(PAUSE_MS);
  },
} satisfies Record<string, Flood>;
