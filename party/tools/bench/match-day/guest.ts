import type { LobbyProtocol } from '../../../arena/protocol.ts';
import type { OpenedSession } from '../../../identity/protocol.ts';
import { PROTOCOL_VERSION, type Frame, type Protocol } from '../../../platform/protocol.ts';
import type { Me, PlayerProtocol } from '../../../player/protocol.ts';
import { Browser } from './http.ts';
import { dial, type Line } from './line.ts';
import { Watch } from './watch.ts';

/** After this much silence the element pings. */
const QUIET_MS = 15_000;

/** A player who makes the requests and sends the frames that `<penalty-arena>` does. */
export class Guest {
  readonly watch = new Watch();
  matchesLeft = 1;
  readonly #lines = new Set<Line>();

  private constructor(
    readonly browser: Browser,
    public me: Me,
  ) {}

  /** Opens a session, and the socket to the player's own room, which stays for the whole visit. */
  static async arrive(url: string): Promise<Guest> {
    const browser = new Browser(url);
    browser.token = (await browser.call<OpenedSession>('/api/session', { partner: 'demo' })).token;
    const guest = new Guest(browser, await browser.call<Me>('/api/me'));
    await guest.join<PlayerProtocol>('player', `demo.${guest.me.playerId}`, ({ me }) => {
      guest.me = me;
    });
    return guest;
  }

  /** Waits in the classic queue, and gives the match's id. */
  async seek(): Promise<string> {
    let matchId: string | undefined;
    const lobby = await this.join<LobbyProtocol>('lobby', 'demo.classic', (message) => {
      if (message.type === 'match.create') ({ matchId } = message);
    });
    lobby.send({ type: 'match.create', opponent: 'human' });
    return this.watch.until('a rival', () => matchId).finally(() => lobby.close());
  }

  async join<P extends Protocol>(
    party: P['party'],
    room: string,
    listen: (message: P['message']) => void,
    failed = this.watch.failed,
  ): Promise<Line> {
    const { url, headers } = this.browser;
    const { ticket } = await this.browser.call<{ ticket: string }>('/api/tickets', { party, room });
    let [seq, isReady] = [0, false];
    const ping = (): void => socket.send({ type: 'ping' });
    const quiet = setTimeout(() => isReady && ping(), QUIET_MS).unref();
    const hear = (frame: Frame): void => {
      quiet.refresh();
      isReady ||= frame.type === 'ready';
      if (frame.type === 'ready' || frame.type === 'probe') ping();
      else if (frame.type === 'error') failed(new Error(`${party}: ${frame.error.code}`));
      else if (!['pong', 'ack'].includes(frame.type)) listen(frame);
      this.watch.changed();
    };
    const query = `v=${PROTOCOL_VERSION}&ticket=${ticket}`;
    const socket = dial(`${url}/parties/${party}/${room}?${query}`, hear, failed, headers);
    const line: Line = {
      send: (intent) => socket.send({ ...intent, seq: ++seq }),
      close: () => {
        clearTimeout(quiet);
        socket.close();
        this.#lines.delete(line);
      },
    };
    this.#lines.add(line);
    await this.watch.until(`the ${party} room`, () => isReady);
    return line;
  }

  leave(): void {
    for (const line of this.#lines) line.close();
  }
}
