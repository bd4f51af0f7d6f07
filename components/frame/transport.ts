import { PARENT_FIELD } from '../../party/platform/rules/origin.ts';
import { networkTransport, type KeyValue, type Transport } from '../client/transport.ts';

/** A frame's own origin is the server's, so each request and socket names the page around it. */
export function framedTransport(parent: string, store: KeyValue): Transport {
  return {
    ...networkTransport(store),
    fetch(url, init) {
      const headers = new Headers(init.headers);
      headers.set(PARENT_FIELD, parent);
      return fetch(url, { ...init, headers });
    },
    WebSocket: class extends WebSocket {
      constructor(url: string, protocols?: string[]) {
        super(`${url}&${PARENT_FIELD}=${encodeURIComponent(parent)}`, protocols);
      }
    },
  };
}
