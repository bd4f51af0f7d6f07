import { expect } from 'chai';
import { finishMatch } from '../../../party/arena/rules/ladder/testing/results.ts';
import { seasonAt } from '../../../party/seasons/rules/calendar.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import '../../account/testing/account-game.ts';
import { playerDevice } from '../../client/testing/device.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import { mount, press, queryAll, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import { fillBoard } from '../career/testing/veteran.ts';

describe('the leaderboard', () => {
  let host, guest, transport, game;
  const shows = (words) => until(() => textOf(game).includes(words));
  const own = () => queryAll(game, '.own')[0];

  /** `intercept` may answer for the server, when a leaderboard is asked for. */
  async function open(intercept) {
    const fetch = async (url, init) =>
      (url.includes('/leaderboards/') && (await intercept?.(url))) || transport.fetch(url, init);
    game = await mount('account-game', { transport: { ...transport, fetch } }, 300);
    game.account.show(() => import('./ranking.ts'));
  }

  beforeEach(async () => {
    await reduceMotion();
    host = testArcade();
    ({ guest, transport } = await playerDevice(host));
  });

  it("keeps one's own row in sight when it is beyond the page, and pages down to it", async () => {
    await fillBoard(host, 21);
    await finishMatch(guest, { result: 'loss' });
    await open();
    await until(own);
    expect(textOf(own())).to.match(/^22º Você Prata · \+\d+ para subir/);
    expect(own().getBoundingClientRect().bottom).to.be.below(game.getBoundingClientRect().bottom);
    expect(textOf(queryAll(game, '.step-1')[0])).to.include('Canhota de Ouro');
    expect(queryAll(game, '.row.you').length).to.equal(0);
    queryAll(game, 'summary')[0].click();
    expect(await accessibilityProblems(game)).to.eql([]);
    await press(game, 'Ver mais');
    expect(textOf(await until(() => queryAll(game, '.row.you')[0]))).to.match(/^22º Você/);
  });

  it('invites an unranked player, and counts down to the next season', async () => {
    const now = host.clock.now();
    await host.advance(seasonAt(now).endsAt - now - 61 * 60_000);
    await open();
    await shows('Ninguém pontuou');
    expect(textOf(own())).to.include('Jogue uma partida online');
    await shows('Termina em 1 h 1 min');
    await host.advance(60_000);
    await shows('Termina em 1 h 0 min');
    await host.advance(60 * 60_000);
    await shows(`Temporada ${seasonAt(now).number + 1}`);
  });

  it('drops a slow answer for the queue that the player has left', async () => {
    await finishMatch(guest, { queue: 'pure' });
    const slow = Promise.withResolvers();
    const classic = (await guest.http('/api/leaderboards/arena-classic')).body;
    await open((url) => url.includes('classic') && { ok: true, json: () => slow.promise });
    await press(game, 'Puro');
    await shows('na liderança!');
    slow.resolve(classic);
    await new Promise(requestAnimationFrame);
    expect(textOf(own())).to.include('na liderança!');
  });

  it('says when it is offline, tries again, and shows a nickname as text', async () => {
    const board = (await guest.http('/api/leaderboards/arena-classic')).body;
    const rows = [{ rank: 1, nickname: '<img src=x>', score: 900 }];
    let isOnline = false;
    await open(() => (isOnline ? Response.json({ ...board, total: 1, rows }) : Response.error()));
    await shows('Sem conexão: o ranking não carregou.');
    isOnline = true;
    await press(game, 'Tentar de novo');
    await shows('<img src=x>');
    expect(queryAll(game, 'img').length).to.equal(0);
  });
});
