// The real season room, which can also be filled in seconds and put out of memory on request.
import type { Env, Storage } from '../../platform/host.ts';
import { durable, worker } from '../../platform/hosts/workerd.ts';
import { Rooms } from '../../platform/rooms.ts';
import { runtimeOf } from '../../platform/runtime.ts';
import { seasonAt, seasonParty, seasonRoom } from '../../seasons/protocol.ts';
import SeasonRoom from '../../seasons/season-room.ts';
import { server } from '../../server.ts';
import { fill, idOf } from './board.ts';

export * from '../../worker.ts';

interface State {
  storage: Storage;
  abort(): void;
}

const Ordinary = durable(SeasonRoom);

export class season {
  readonly #state: State;
  readonly #room: InstanceType<typeof Ordinary>;

  constructor(state: State, env: Env) {
    this.#state = state;
    this.#room = new Ordinary(state, env);
  }

  async fetch(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname.endsWith('/evict')) this.#state.abort();
    if (!pathname.endsWith('/fill')) return this.#room.fetch(request);
    await fill(this.#state.storage, Number(searchParams.get('players')));
    return Response.json({});
  }
}

/** `/fill`, `/evict` and `/rank`, on the board of the given number of `players`. */
export default worker({
  rooms: server.rooms,
  async fetch(request, { env, parties }) {
    const { pathname, search, searchParams } = new URL(request.url);
    const ladder = Number(searchParams.get('players')) > 1000 ? 'arena-classic' : 'arena-pure';
    const room = seasonRoom('demo', { ladder, season: seasonAt(Date.now()).number });
    if (pathname !== '/rank') {
      const answer = await parties.season
        ?.get(room)
        .fetch(pathname + search, {})
        .catch(() => undefined);
      // An object that aborts fails the very request that asked it to.
      const isDone = pathname === '/evict' ? !answer : answer?.ok;
      return isDone ? Response.json({}) : new Response(`${pathname} failed.`, { status: 500 });
    }
    const playerId = idOf(Number(searchParams.get('player')));
    const call = { type: 'season.read', playerId, after: 0, limit: 1 } as const;
    const rooms = new Rooms(runtimeOf(env), () => parties);
    return Response.json(await rooms.call(seasonParty, room, call));
  },
});
