// The real season room, which can also be filled in seconds and put out of memory on request.
import type { Env, Storage } from '../../platform/host.ts';
import { durable, worker } from '../../platform/hosts/workerd.ts';
import { LIMITS } from '../../platform/limits.ts';
import { Rooms } from '../../platform/rooms.ts';
import { runtimeOf } from '../../platform/runtime.ts';
import { seasonAt, seasonParty, seasonRoom } from '../../seasons/protocol.ts';
import { Ranking } from '../../seasons/ranking.ts';
import SeasonRoom from '../../seasons/season-room.ts';
import { LooseRecords } from '../../seasons/testing/loose-records.ts';
import { server } from '../../server.ts';

export * from '../../worker.ts';

interface State {
  storage: Storage;
  abort(): void;
}

const idOf = (player: number): string => player.toString(16).padStart(32, '0');

/** Builds the ranking with its own code, and stores only the outcome. Half of the players tie. */
async function fill(storage: Storage, players: number): Promise<void> {
  const records = new LooseRecords();
  const ranking = await Ranking.open(records);
  for (let player = 0; player < players; player++) {
    const score = player % 2 ? 1500 : (player * 7919) % 3001;
    await ranking.set(idOf(player), score, Date.now(), `Jogador ${player}`);
  }
  const entries = [...records.held].map(([key, it]) => [key, it.slot.encode(it.value)] as const);
  const writes = [];
  for (let from = 0; from < entries.length; from += LIMITS.keysPerWrite) {
    writes.push(storage.put(Object.fromEntries(entries.slice(from, from + LIMITS.keysPerWrite))));
  }
  await Promise.all(writes);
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
