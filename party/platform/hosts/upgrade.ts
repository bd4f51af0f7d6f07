import { censusOf } from '../census.ts';
import { DISMISSED, lastFrame } from '../gate.ts';
import type { Connection } from '../host.ts';
import type { Runtime } from '../runtime.ts';

export type WorkerSocket = Connection & Pick<WebSocket, 'addEventListener'> & { accept(): void };

declare const WebSocketPair: new () => { 0: WorkerSocket; 1: WorkerSocket };

/** Completes a WebSocket handshake on workerd, which PartyKit and Cloudflare both run. */
export function upgrade(): { socket: WorkerSocket; response: Response } {
  const { 0: webSocket, 1: socket } = new WebSocketPair();
  socket.accept();
  return { socket, response: new Response(null, { status: 101, webSocket } as ResponseInit) };
}

/**
 * A browser cannot read why a handshake failed, so we complete it and give the reason in a frame.
 * workerd then holds the connection until the peer agrees to close, so only so many get that.
 */
export function refuseSocket(runtime: Runtime, error: unknown): Response {
  const refusal = runtime.refusalFor(error);
  const closed = censusOf(runtime).parting();
  if (!closed) return refusal.toResponse();
  const { socket, response } = upgrade();
  socket.addEventListener('close', closed);
  socket.addEventListener('error', closed);
  socket.send(lastFrame(refusal));
  socket.close(DISMISSED, refusal.code);
  return response;
}
