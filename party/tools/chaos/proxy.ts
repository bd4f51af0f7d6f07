import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { Chance } from '../../platform/rules/chance.ts';

/** `strand` drops the player's end alone, so the server goes on believing in the connection. */
const MISHAPS = ['cut', 'stall', 'strand'] as const;
type Mishap = (typeof MISHAPS)[number];

/** Packets from one mishap to the next. */
const GAP = [10, 90] as const;

/** A bad network on loopback. Its address outlives the server's, which changes at each restart. */
export class Proxy {
  /** The server's port, while there is a server. */
  target?: number;
  readonly mishaps: Record<Mishap, number> = { cut: 0, stall: 0, strand: 0 };

  readonly #server = createServer({ noDelay: true }, (player) => this.#link(player));
  readonly #sockets = new Set<Socket>();
  readonly #stalls = new Set<() => void>();
  #untilMishap = Infinity;

  constructor(
    private readonly chance: Chance,
    private readonly longestStallMs: number,
  ) {}

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  misbehave(): void {
    this.#untilMishap = this.chance.integer(...GAP);
  }

  behave(): void {
    this.#untilMishap = Infinity;
    for (const resume of this.#stalls) resume();
  }

  close(): void {
    this.behave();
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #link(player: Socket): void {
    if (this.target === undefined) return void player.destroy();
    const server = connect({ port: this.target, host: '127.0.0.1', noDelay: true });
    let isStranded = false;
    for (const [from, to] of [
      [player, server],
      [server, player],
    ] as const) {
      this.#sockets.add(from);
      // A reset is the point here, and `close` follows it.
      from.on('error', () => undefined);
      from.on('close', () => {
        this.#sockets.delete(from);
        if (!isStranded) to.destroySoon();
      });
      // Either way: a lost request was never carried out, and a lost answer was.
      from.on('data', (packet: Buffer) => {
        const mishap = isStranded ? undefined : this.#nextMishap();
        if (mishap === 'stall') {
          this.#stall(from, packet);
        } else if (mishap) {
          isStranded = mishap === 'strand';
          player.destroy();
        } else if (to.writable) {
          to.write(packet);
        }
      });
    }
  }

  #nextMishap(): Mishap | undefined {
    if (--this.#untilMishap > 0) return undefined;
    this.misbehave();
    const { cut, stall, strand } = this.mishaps;
    const mishap = MISHAPS[(cut + stall + strand) % MISHAPS.length] ?? 'cut';
    this.mishaps[mishap]++;
    return mishap;
  }

  /** Most stalls are short. One in five may outlast a turn's clock, and the client's patience. */
  #stall(from: Socket, packet: Buffer): void {
    const longest = this.longestStallMs / (this.chance.integer(1, 5) === 1 ? 1 : 10);
    const resume = (): void => {
      clearTimeout(timer);
      this.#stalls.delete(resume);
      from.resume();
    };
    const timer = setTimeout(resume, this.chance.integer(1, Math.ceil(longest)));
    this.#stalls.add(resume);
    from.pause().unshift(packet);
  }
}
