import { expect } from 'chai';
import { frames, overhear } from './testing/census.ts';
import { mount, record, until } from './testing/dom.ts';
import './testing/probe-game.ts';

it('a game far below the fold is ready, but asks for nothing until it comes near', async () => {
  const requests = [];
  overhear(window, 'fetch', (_, [url]) => requests.push(url));
  const spacer = await mount('div');
  spacer.style.height = '9000px';
  const ready = record(spacer.parentElement.parentElement, 'vira-ready');
  const game = await mount('probe-game');
  game.request.run(
    () => game.client.get('/api/health'),
    () => undefined,
  );
  await frames(3);
  expect([ready.length, game.room.status, requests]).to.eql([1, 'idle', []]);

  spacer.style.height = `${innerHeight + 2000}px`;
  await until(() => game.room.status !== 'idle');
  expect(requests).to.include(`${location.origin}/api/health`);
  // The test's own server has no rooms, and the socket would keep trying.
  game.room.leave();
  game.request.cancel();
});

it('a game in a hidden panel waits until it is displayed', async () => {
  const game = await mount('probe-game', { hidden: true });
  await frames(3);
  expect(game.room.status).to.equal('idle');
  game.hidden = false;
  await until(() => game.room.status !== 'idle');
  game.room.leave();
});
