import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { firstBrokenLink } from '../party/platform/rules/chain.ts';
import { buildSite } from '../party/tools/build.ts';
import { PARTYKIT_SITE, partykitDev } from '../party/tools/partykit-dev.ts';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { FOUR_TO_ONE, pairUp, play } from './testing/shoot-out.ts';

const arcade = useArcade();

async function startPartyKit() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');

  await buildSite(PARTYKIT_SITE);
  const partykit = await partykitDev(port, arcade.data, 'ignore');
  onTestFinished(async () => {
    partykit.kill('SIGINT');
    await once(partykit, 'exit');
  });
  const url = `http://127.0.0.1:${port}`;
  await expect
    .poll(async () => (await fetch(`${url}/api/health`)).ok, { timeout: 60_000 })
    .toBe(true);
  return url;
}

/** Opens a bare socket from a page, sends each frame, and gives the error codes that come back. */
const codesFor = (page, path, frames) =>
  page.evaluate(
    ([path, frames]) =>
      new Promise((resolve) => {
        const codes = [];
        const socket = new WebSocket(`ws://${location.host}${path}`);
        socket.onopen = () => frames.forEach((frame) => socket.send(frame));
        socket.onclose = () => resolve(codes);
        socket.onmessage = ({ data }) => {
          const { error } = JSON.parse(data);
          if (error && codes.push(error.code) === frames.length - 1) socket.close();
        };
      }),
    [path, frames],
  );

test.each([
  ['workerd', () => arcade.url],
  ['partykit dev', startPartyKit],
])('on %s, bad input is refused by code, and a match is played to its end', async (_, start) => {
  const url = await start();
  const pages = [await arcade.visit(`${url}/arena/`), await arcade.visit(`${url}/arena/`)];

  const draw = '{"seq":1,"type":"jogadas.draw","mode":"turbo"}';
  expect(await codesFor(pages[0], '/parties/match/demo.a?ticket=forged', [])).toEqual([
    'invalid_ticket',
  ]);
  expect(
    await codesFor(pages[0], '/parties/jogadas/demo.a', [draw, draw, '{', 'x'.repeat(5000)]),
  ).toEqual(['repeated', 'bad_request', 'too_large']);
  const body = '{"call":{"type":"partner.configure","origins":[],"config":{}}}';
  const call = await fetch(`${url}/parties/partner/demo.settings`, { method: 'POST', body });
  expect([call.status, (await call.json()).error.code]).toEqual([401, 'invalid_credential']);

  const seats = await pairUp(...pages);
  const ends = await recordEvents(seats[0], 'arena-end');
  for (const [i, [kick, defence]] of FOUR_TO_ONE.entries()) {
    await play(seats[i % 2], kick);
    await play(seats[1 - (i % 2)], defence);
  }
  await expect.poll(ends).toMatchObject([{ score: { you: 4, opponent: 1 } }]);
  const [{ matchId }] = await ends();
  const { entries } = await (await fetch(`${url}/api/matches/${matchId}`)).json();
  expect(entries.length).toBeGreaterThan(20);
  expect(firstBrokenLink(entries)).toBe(-1);
});
