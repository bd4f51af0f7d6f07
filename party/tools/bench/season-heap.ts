import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

export async function freePort(): Promise<number> {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), 'close');
  return port;
}

/** The heap of workerd's one isolate, which holds the server's code and every room that is awake. */
export class HeapGauge {
  /** The most that any reading found in use, garbage included. */
  peakMb = 0;
  readonly #waiting = new Map<number, (result: unknown) => void>();
  #sent = 0;

  private constructor(private readonly socket: WebSocket) {
    socket.addEventListener('message', ({ data }) => {
      const { id = 0, result } = JSON.parse(data as string) as { id?: number; result?: unknown };
      this.#waiting.get(id)?.(result);
    });
  }

  /** `port` is that of workerd's inspector. */
  static async attach(port: number): Promise<HeapGauge> {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/main`);
    await new Promise((resolve, reject) => {
      socket.addEventListener('open', resolve);
      socket.addEventListener('error', () => reject(new Error('The inspector did not answer.')));
    });
    return new HeapGauge(socket);
  }

  async read(): Promise<void> {
    const { usedSize } = (await this.#ask('Runtime.getHeapUsage')) as { usedSize: number };
    this.peakMb = Math.max(this.peakMb, usedSize / 1e6);
  }

  /** A snapshot begins with a full collection, which workerd offers in no other way. */
  async collectGarbage(): Promise<void> {
    await this.#ask('HeapProfiler.takeHeapSnapshot');
  }

  close(): void {
    this.socket.close();
  }

  #ask(method: string): Promise<unknown> {
    const id = ++this.#sent;
    this.socket.send(JSON.stringify({ id, method }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }
}
