import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { link } from '../platform/rules/chain.ts';
import { http, testArcade } from '../testing/arcade.ts';
import { stageWith } from './rules/testing/fixtures.ts';
import { boost } from './testing/boost.ts';
import { Player } from './testing/player.ts';
import { MOST_RUN_ENTRIES, verifyRun } from './verify.ts';

let ana, log, whileLive;

beforeAll(async () => {
  ana = await Player.arrive([stageWith({ moves: 3, kit: 'b' })]);
  for (const asset of ['turbo', 'undo']) await ana.guest.grant({ asset, amount: 1 });
  await ana.send(ana.nextSwap());
  await boost(ana, 'undo');
  await boost(ana, 'turbo');
  await ana.playOut();
  whileLive = await http(ana.host, `/api/runs/${ana.runId}`);
  await ana.send({ type: 'run.give-up' });
  ({ body: log } = await http(ana.host, `/api/runs/${ana.runId}`));
});

/** The log after a change to its entries, with the hashes that they had. */
function edited(change) {
  const copy = structuredClone(log);
  change(copy.entries);
  return copy;
}

/** The same, with fresh hashes. */
function forged(change) {
  const { entries, ...rest } = edited(change);
  const chain = entries.reduce((all, { at, data }) => [...all, link(all.at(-1), at, data)], []);
  return { ...rest, entries: chain };
}

describe("a stage's log", () => {
  test('is refused while the run is live, and then given to anyone, naming nobody', () => {
    expect(whileLive).toMatchObject({ status: 409, body: { error: { code: 'run_live' } } });
    expect(log).toEqual({ runId: ana.runId, score: ana.view.score, entries: ana.log });
    expect(JSON.stringify(log)).not.toContain(ana.guest.playerId);
  });

  test.each(['demo.nobody', 'Not%20an%20id'])('is not found at %s', async (id) => {
    const answer = await http(testArcade(), `/api/runs/${id}`);
    expect(answer).toMatchObject({ status: 404, body: { error: { code: 'not_found' } } });
  });

  test('replays to the score that the player saw, boosters included', () => {
    const { run, head } = verifyRun(log, log.entries.at(-1).hash).value;
    expect(run).toMatchObject({
      score: ana.view.score,
      tally: { boosters: { undo: 1, turbo: 1 } },
    });
    expect(head).toBe(ana.log.at(-1).hash);
  });
});

describe('a log fails', () => {
  const closed = { kind: 'mirror', bracketId: 'demo.one', closesAt: 0 };
  const dragon = { creature: 'a', element: 'air', capacity: 1, reach: 1, percent: 0 };
  const farSighted = { ...dragon, sight: 2 ** 40, startsFull: true };

  test.each([
    ['wrong_score', 'a higher score', () => ({ ...log, score: log.score + 20 })],
    ['broken_chain', 'another seed', () => edited(([{ data }]) => (data.seed = '0'.repeat(32)))],
    ['broken_chain', 'an entry cut out', () => edited((all) => all.splice(2, 1))],
    ['broken_chain', 'its start cut off', () => edited((all) => all.shift())],
    ['unfinished', 'its end cut off', () => edited((all) => all.pop())],
    ['bad_log', 'no entries', () => ({ ...log, entries: [] })],
    ['bad_log', 'an illegal swap', () => forged(([, { data }]) => (data.to = data.from))],
    ['bad_log', 'a move after the end', () => forged((all) => all.push(all[1]))],
    ['bad_entry', 'a field that no hash covers', () => edited(([entry]) => (entry.note = 1))],
    ['bad_entry', 'a board with no room', () => forged(([e]) => (e.data.stage.layout = ['.']))],
    ['bad_entry', 'an endless power', () => forged(([e]) => (e.data.bonus = farSighted))],
    ['unknown_rules', 'other rules', () => forged(([{ data }]) => data.rules++)],
    ['not_a_log', 'too many entries', () => ({ ...log, entries: Array(MOST_RUN_ENTRIES + 1) })],
    ['not_a_log', 'no score', () => ({ entries: log.entries })],
  ])('with %s for %s', (code, _, file) => {
    expect(verifyRun(file()).error?.code).toBe(code);
  });

  test('for a booster in a challenge, or a move after its close', () => {
    const open = { ...closed, closesAt: Number.MAX_SAFE_INTEGER };
    const boosted = forged(([{ data }]) => (data.challenge = open));
    expect(verifyRun(boosted).error.message).toBe('Entry 2 breaks the rules.');
    const late = forged((all) => (all.splice(2), (all[0].data.challenge = closed)));
    expect(verifyRun(late).error.message).toBe('Entry 1 is a move after the challenge closed.');
  });

  test('for fresh hashes over a changed time, only against the true head', () => {
    const rewritten = forged(([entry]) => entry.at++);
    expect(verifyRun(rewritten).ok).toBe(true);
    expect(verifyRun(rewritten, log.entries.at(-1).hash).error.code).toBe('wrong_head');
  });

  test('and never throws, whatever takes the place of one of its values', () => {
    const pathsIn = (value) =>
      Object.entries(value instanceof Object ? value : {}).flatMap(([key, inner]) => [
        [key],
        ...pathsIn(inner).map((rest) => [key, ...rest]),
      ]);
    const paths = fc.constantFrom(...pathsIn(log.entries));
    fc.assert(
      fc.property(paths, fc.jsonValue({ maxDepth: 1 }), (path, value) => {
        const file = edited((all) => {
          path.slice(0, -1).reduce((inner, key) => inner[key], all)[path.at(-1)] = value;
        });
        expect(verifyRun(file).ok).toBe(JSON.stringify(file) === JSON.stringify(log));
      }),
    );
  });
});
