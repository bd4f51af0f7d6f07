import { DISMISSED, lastFrame } from '../gate.ts';
import type { Connection } from '../host.ts';
import type { Refusal } from '../refusal.ts';

export type WorkerSocket = Connection & Pick<WebSocket, 'addEventListener'> & { accept(): void };

declare const WebSocketPair: new () => { 0: WorkerSocket; 1: WorkerSocket };

/** Completes a WebSocket handshake on workerd, which PartyKit and Cloudflare both run. */
export function upgrade(): { socket: WorkerSocket; response: Response } {
  const { 0: webSocket, 1: socket } = new WebSocketPair();
  socket.accept();
  return { socket, response: new Response(null, { status: 101, webSocket } as ResponseInit) };
}

/** A browser cannot read why a handshake failed, so we complete it and give the reason in a frame. */
export function refuseSocket(refusal: Refusal): Response {
  const { socket, response } = upgrade();
  socket.send(lastFrame(refusal));
  socket.close(DISMISSED, refusal.code);
  return response;
}
