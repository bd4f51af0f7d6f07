// The real server, with a clock that can be set, and boards and players that can be seeded.
import { systemClock } from '../../platform/clock.ts';
import type { Env, Storage } from '../../platform/host.ts';
import { durable, worker } from '../../platform/hosts/workerd.ts';
import { Rooms } from '../../platform/rooms.ts';
import { runtimeOf } from '../../platform/runtime.ts';
import { record } from '../../platform/storage/records.ts';
import PlayerRoom from '../../player/player-room.ts';
import { playerRoom } from '../../player/protocol.ts';
import { seasonParty, seasonRoom } from '../../seasons/protocol.ts';
import { seasonNumbered } from '../../seasons/rules/calendar.ts';
import type { SeasonState } from '../../seasons/rules/slice.ts';
import SeasonRoom from '../../seasons/season-room.ts';
import { server } from '../../server.ts';
import { fill, idOf, scoreOf } from './board.ts';

export * from '../../worker.ts';

interface State {
  storage: Storage;
}

let ahead = 0;
const present = { ...systemClock };
systemClock.now = () => present.now() + ahead;
systemClock.at = (instant, callback) => present.at(instant - ahead, callback);

const OrdinarySeason = durable(SeasonRoom);

export class season {
  readonly #storage: Storage;
  readonly #env: Env;
  #room: InstanceType<typeof OrdinarySeason>;
  #keysWritten = 0;

  constructor({ storage }: State, env: Env) {
    this.#storage = storage;
    this.#env = env;
    this.#room = this.#wake();
  }

  async fetch(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    this.#keysWritten = 0;
    if (pathname.endsWith('/fill')) {
      await fill(this.#storage, Number(searchParams.get('players')));
    } else if (pathname.endsWith('/thaw')) {
      await this.#storage.delete(['frozen']);
    } else if (pathname.endsWith('/ring')) {
      // With nobody connected, the alarm finds a room that has nothing in memory.
      this.#room = this.#wake();
      await this.alarm();
      if (!(await this.#storage.get('frozen'))) throw new Error('The board did not freeze.');
    } else {
      return this.#room.fetch(request);
    }
    return Response.json(this.#keysWritten);
  }

  alarm(): Promise<void> {
    return this.#room.alarm();
  }

  #wake(): InstanceType<typeof OrdinarySeason> {
    const disk = this.#storage;
    const storage: Storage = {
      get: (key) => disk.get(key),
      list: (options) => disk.list(options),
      setAlarm: (at) => disk.setAlarm(at),
      deleteAlarm: () => disk.deleteAlarm(),
      deleteAll: () => disk.deleteAll(),
      put: (entries) => {
        this.#keysWritten += Object.keys(entries).length;
        return disk.put(entries);
      },
      delete: (keys) => {
        this.#keysWritten += keys.length;
        return disk.delete(keys);
      },
    };
    return new OrdinarySeason({ storage }, this.#env);
  }
}

const SEASON_SLICE = record<SeasonState>('slice:season');

export class player extends durable(PlayerRoom) {
  readonly #storage: Storage;

  constructor(state: State, env: Env) {
    super(state, env);
    this.#storage = state.storage;
  }

  /** `/enrol` stores what a score would have left here: that the player is on that board. */
  override async fetch(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    if (!pathname.endsWith('/enrol')) return super.fetch(request);
    const board = { ladder: 'fusion', season: Number(searchParams.get('season')) } as const;
    const state = { entries: [board], nickname: null };
    await this.#storage.put({ [SEASON_SLICE.key]: SEASON_SLICE.encode(state) });
    return Response.json(null);
  }
}

/** `/fill`, `/open`, `/close` and `/enrol` act on the given `season`. The rest is the real API. */
export default worker({
  rooms: server.rooms,
  async fetch(request, lobby) {
    const { pathname, search, searchParams } = new URL(request.url);
    if (pathname.startsWith('/api/')) return server.fetch(request, lobby);
    const { env, parties } = lobby;
    const runtime = runtimeOf(env);
    const { number, startsAt, endsAt } = seasonNumbered(Number(searchParams.get('season')));
    const board = seasonRoom('demo', { ladder: 'fusion', season: number });
    const ask = async (party: string, room: string, path: string): Promise<Response> => {
      const answer = await parties[party]?.get(room).fetch(path + search, {});
      if (!answer?.ok) throw new Error(`${path} failed.`);
      return answer;
    };
    switch (pathname) {
      case '/open': {
        ahead = startsAt - present.now();
        await ask('season', board, '/thaw');
        // A score that the board already holds moves nobody, and has the room set its own alarm.
        const row = { playerId: idOf(0), score: scoreOf(0), at: startsAt, nickname: null };
        const rooms = new Rooms(runtime, () => parties);
        await rooms.call(seasonParty, board, { type: 'season.enter', ...row });
        return Response.json(null);
      }
      case '/close':
        ahead = endsAt - present.now();
        return ask('season', board, '/ring');
      case '/enrol': {
        const who = { partner: 'demo', playerId: idOf(Number(searchParams.get('player'))) };
        await ask('player', playerRoom(who), pathname);
        return Response.json(await runtime.tokens.session(who));
      }
      default:
        return ask('season', board, pathname);
    }
  },
});
