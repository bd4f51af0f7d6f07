import { expect, test } from 'vitest';
import partykit from '../partykit.json';
import { server } from './server.ts';
import * as worker from './worker.ts';

const names = server.rooms.map(({ party }) => party.name).sort();

test('workerd gets a class for every party', () => {
  expect(
    Object.keys(worker)
      .filter((name) => name !== 'default')
      .sort(),
  ).toEqual(names);
});

test('partykit.json lists every party, each by the file of its room', async () => {
  expect(Object.keys(partykit.parties).sort()).toEqual(names);
  for (const [name, file] of Object.entries(partykit.parties)) {
    expect((await import(/* @vite-ignore */ `../${file}`)).default.party.name).toBe(name);
  }
});
