import { expect } from 'chai';
import { staff, writeToSupport } from '../../../party/moderation/testing/staff.ts';
import { score, untilClose } from '../../../party/seasons/testing/scores.ts';
import { Guest, testArcade } from '../../../party/testing/arcade.ts';
import { playerDevice } from '../../client/testing/device.ts';
import { button, mount, queryAll, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import '../testing/account-game.ts';

const CLAIM = 'Receber: Arena Clássico · Temporada 53';

describe('the inbox', () => {
  let host, guest, transport, game;
  const shows = (words) => until(() => textOf(game).includes(words));
  const open = async () =>
    (game = await mount('account-game', { transport, screen: 'inbox' }, 300));

  async function finishSecond() {
    await score(await Guest.arrive(host), 900);
    await score(guest, 800);
    await host.advance(untilClose(host));
    await open();
    await until(() => button(game, CLAIM));
  }

  beforeEach(async () => {
    await reduceMotion();
    host = testArcade();
    ({ guest, transport } = await playerDevice(host));
  });

  it("shows support's reply as text, until it is marked as read", async () => {
    await guest.command({ type: 'consent.accept' });
    const id = await writeToSupport(guest, 'O tabuleiro travou.');
    await staff(host, `tickets/${id}/reply`, { text: 'Já <u>corrigimos</u>.' });
    await open();
    await shows('Já <u>corrigimos</u>.');
    button(game, 'Marcar como lida').click();
    await shows('Lida');
    expect((await guest.me()).inbox.unclaimed).to.equal(0);
  });

  it('says how to get a prize while it is empty', async () => {
    await open();
    await shows('Entre no ranking da temporada.');
  });

  it('shows the final place out of the total, and pays once for a double tap', async () => {
    await finishSecond();
    await shows('2º lugar de 2');
    button(game, CLAIM).click();
    button(game, CLAIM).click();
    await until(() => queryAll(game, '.stamp:focus').length);
    expect(queryAll(game, '[role=alert]').length).to.equal(0);
    expect((await guest.me()).balances.vira).to.equal(3500);
    button(game, 'Abrir caixas').click();
    await shows('3 caixas');
  });

  it("names and draws another game's prize", async () => {
    await score(guest, 800, 'fusion');
    await host.advance(untilClose(host));
    await open();
    await shows('Coroa real');
    expect(queryAll(game, '.prize li:has(svg)').map(textOf)).to.eql([
      '10.000 × Ouro',
      '500 × Gemas',
      '1 × Aurora',
      '1 × Coroa real',
    ]);
  });

  it('keeps the prize when the server does not answer', async () => {
    await finishSecond();
    host.unreachable.add('player');
    button(game, CLAIM).click();
    await until(() => {
      // The client tries again on this clock before it gives up.
      void host.advance(500);
      return queryAll(game, '[role=alert]').length;
    });
    host.unreachable.clear();
    button(game, CLAIM).click();
    await shows('Recebido');
  });
});
