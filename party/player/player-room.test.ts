import { expect, test } from 'vitest';
import { Guest, testArcade } from '../testing/arcade.ts';

const START = { type: 'fusion.start', stage: 1 };

test('a player knows their live match and run, across a restart', async () => {
  const host = testArcade();
  const ana = await Guest.arrive(host);
  await ana.command({ type: 'consent.accept' });
  const { result } = await ana.command(START);
  const lobby = await ana.join('lobby', 'demo.classic');
  await lobby.send({ type: 'match.create', opponent: 'bot' });

  host.restart();
  const { arena, fusion } = await ana.me();
  expect(arena.liveMatch).toBe(lobby.heard('match.create')[0].matchId);
  expect(fusion.liveRun).toEqual(result);
});

test('a command sent again with its key gets the first answer, and is not carried out again', async () => {
  const host = testArcade();
  const ana = await Guest.arrive(host);
  await ana.command({ type: 'consent.accept' });
  const { result } = await ana.command(START, 'once');
  await (await ana.join('run', result.runId)).send({ type: 'run.give-up', turn: 0 });

  const again = await ana.command(START, 'once');
  expect(again.result).toEqual(result);
  expect(again.me.fusion.liveRun).toBeNull();
});

test.each([
  ['a key used for another command', { ...START, stage: 2 }, 'once', 'key_reused'],
  ['no key', START, '', 'bad_request'],
  ['an unknown type', { type: 'fusion.win' }, 'new', 'bad_request'],
  [
    'a letter that only rooms may send',
    { type: 'arena.settle', matchId: 'demo.a' },
    'new',
    'bad_request',
  ],
])('a command with %s is refused, and changes nothing', async (_, command, key, code) => {
  const host = testArcade();
  const ana = await Guest.arrive(host);
  await ana.command({ type: 'consent.accept' });
  await ana.command(START, 'once');
  const stored = host.storage();
  expect((await ana.command(command, key)).error.code).toBe(code);
  expect(host.storage()).toEqual(stored);
});
