import { expect, test } from 'vitest';
import partykit from '../partykit.json';
import wrangler from '../deploy/cloudflare/wrangler.json';
import { server } from './server.ts';
import { lacksOf } from './tools/production.ts';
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

test('wrangler.json binds every party to its class, and a migration gives each SQLite', () => {
  const { bindings } = wrangler.durable_objects;
  expect(bindings).toEqual(names.map((name) => ({ name, class_name: name })));
  expect(wrangler.migrations.flatMap((it) => it.new_sqlite_classes).sort()).toEqual(names);
});

test('wrangler.json lacks nothing for production but the secrets that it requires', () => {
  const { vars, secrets } = wrangler;
  expect(vars.VIRA_MODE).toBe('production');
  expect(lacksOf(vars).map(({ variable }) => variable)).toEqual(secrets.required);
});
