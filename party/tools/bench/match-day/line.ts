import { WebSocket } from 'ws';
import { ORIGIN } from './http.ts';

export interface Line {
  send(frame: object): void;
  close(): void;
}

/** A socket of JSON frames. Like a browser it offers compression, which a server may take up. */
export function dial(
  url: string,
  hear: (frame: never) => void,
  failed: (error: Error) => void,
  headers: Record<string, string> = { Origin: ORIGIN },
): Line {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers });
  let isWanted = true;
  socket.on('message', (data: Buffer) => isWanted && hear(JSON.parse(data.toString()) as never));
  socket.on('error', (error) => isWanted && failed(error));
  socket.on('close', (code) => isWanted && failed(new Error(`A socket closed with ${code}.`)));
  return {
    send: (frame) => socket.send(JSON.stringify(frame)),
    close() {
      isWanted = false;
      socket.close(1000);
    },
  };
}
