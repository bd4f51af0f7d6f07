// The floor: a room that only stores each move and echoes it to both sockets. It takes the match
// room's place, so that it runs with the same workerd, settings and disk.
import type { Storage } from '../../../platform/host.ts';
import { upgrade, type WorkerSocket } from '../../../platform/hosts/upgrade.ts';
import type { Fetcher } from '../../../platform/hosts/workerd.ts';
import arcade from '../../../worker.ts';

export * from '../../../worker.ts';

class Floor {
  readonly #sockets: WorkerSocket[] = [];
  #moves = 0;

  constructor(private readonly state: { storage: Storage }) {}

  fetch(): Response {
    const { socket, response } = upgrade();
    this.#sockets.push(socket);
    socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
      // workerd holds the echoes back until this is on disk.
      void this.state.storage.put({ [this.#moves++]: data });
      for (const each of this.#sockets) each.send(data);
    });
    socket.addEventListener('close', () => socket.close(1000));
    socket.send('{"type":"ready"}');
    return response;
  }
}

export { Floor as match };

export default {
  fetch(request, env, context) {
    const [, room] = request.url.split('/floor/');
    if (!room) return arcade.fetch(request, env, context);
    const rooms = env.match as { getByName(name: string): Fetcher };
    return rooms.getByName(room).fetch(request);
  },
} satisfies typeof arcade;
