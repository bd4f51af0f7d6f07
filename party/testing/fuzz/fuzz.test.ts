import { expect, test } from 'vitest';
import { server } from '../../server.ts';
import { Guest, http, testArcade } from '../arcade.ts';
import { fuzz } from './fuzz.ts';
import { memoryTarget } from './memory.ts';

const seed = Number(process.env.FC_SEED ?? 1999);

test('no route and no party faults on bad input, or changes anything as it refuses', async () => {
  const host = testArcade(seed);
  const { faults, accepted } = await fuzz(memoryTarget(host), { seed, rounds: 3 });
  expect(faults).toEqual([]);
  expect(host.faults).toEqual([]);

  const { paths } = (await http(host, '/api/openapi.json')).body;
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const parties = server.rooms.flatMap(({ party }) =>
    party.intents ? `socket ${party.name}` : [],
  );
  expect(Object.keys(accepted).sort()).toEqual([...routes, ...parties].sort());
  // Input that is always refused at the door would try no handler.
  expect(Object.values(accepted).filter(Boolean).length).toBeGreaterThan(routes.length / 2);
});

/** The faults that are found on a server which does this whenever it refuses a ticket. */
async function faultsWhen(refuses) {
  const host = testArcade();
  const fetch = async (url, init) => {
    const response = await host.fetch(url, init);
    return response.ok || !url.includes('/api/tickets') ? response : refuses(response, host);
  };
  const options = { seed: 1, rounds: 3, only: /POST \/api\/tickets/ };
  return (await fuzz({ ...memoryTarget(host), fetch }, options)).faults;
}

test('it finds a planted 5xx', async () => {
  const [fault] = await faultsWhen(() => new Response('Oops', { status: 500 }));
  expect(fault).toContain('POST /api/tickets: 500 Oops');
});

test('it finds a planted refusal that writes', async () => {
  const [fault] = await faultsWhen(async (response, host) => {
    await (await Guest.arrive(host)).command({ type: 'consent.accept' });
    return response;
  });
  expect(fault).toMatch(/^POST \/api\/tickets: \w+ changed /);
});

test('it finds a planted fault in a room', async () => {
  const host = testArcade();
  const dial = (url) => {
    const socket = new host.WebSocket(url);
    const send = socket.send.bind(socket);
    return Object.assign(socket, {
      send(data) {
        host.runtime.cache.clear();
        host.unreachable.add('partner');
        send(data);
      },
    });
  };
  const target = { ...memoryTarget(host), dial };
  const found = fuzz(target, { seed: 1, rounds: 1, only: /socket jogadas/ });
  expect((await found).faults[0]).toContain('socket jogadas: unavailable');
});
