import { expect } from 'chai';
import { finishMatch } from '../../../party/arena/rules/ladder/testing/results.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import '../../account/testing/account-game.ts';
import { playerDevice } from '../../client/testing/device.ts';
import { mount, press, queryAll, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import './rating-change.ts';
import { playSpell } from './testing/veteran.ts';

describe('the career', () => {
  let guest, transport, game, watched;
  const rows = () => queryAll(game, '.match');

  async function open() {
    game = await mount('account-game', { transport }, 300);
    game.account.show(() => import('./career.ts'), { watch: (id) => (watched = id) });
  }

  beforeEach(async () => {
    await reduceMotion();
    ({ guest, transport } = await playerDevice(testArcade()));
  });

  it('labels each match, pages, and opens the replay of the row that was pressed', async () => {
    const ids = await playSpell(guest, 21);
    await open();
    await until(() => rows().length === 20);
    expect(textOf(rows()[0])).to.match(/^3 × 3 Empate Amistoso/);
    expect(textOf(rows()[1])).to.match(/^5 × 3 Vitória Robô/);
    expect(textOf(rows()[2])).to.match(/^2 × 4 Derrota Clássico .* −\d+ /);
    await press(game, 'Ver mais');
    await until(() => rows().length === 21);
    rows()[20].click();
    expect([watched, game.account.isOpen]).to.eql([ids[20], false]);
  });

  it('starts empty, and takes in a match that ends while it is open', async () => {
    await open();
    await until(() => textOf(game).includes('Nenhuma partida ainda'));
    await finishMatch(guest);
    await until(() => rows().length === 1);
    const [classic, pure] = queryAll(game, '.queue').map(textOf);
    expect(classic).to.match(/Rating 16\d\d \? provisório/);
    expect(pure).to.include('1500 ? sem partidas');
  });

  it("shows a rating's change only for the rated match that it is asked about", async () => {
    const shown = async (matchId) => {
      const { last } = (await guest.me()).ladder;
      return textOf(await mount('arena-rating-change', { last, matchId }));
    };
    expect(await shown(await finishMatch(guest))).to.match(/^Rating provisório 16\d\d \+1\d\d$/);
    expect(await shown('demo.next')).to.equal('');
    expect(await shown(await finishMatch(guest, { bot: 'random' }))).to.equal('');
  });
});
