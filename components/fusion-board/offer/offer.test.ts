import { expect } from 'chai';
import { lose } from '../../../party/fusion/rules/offer/testing/defeat.ts';
import { legalSwaps } from '../../../party/fusion/rules/swap.ts';
import { stageWith } from '../../../party/fusion/rules/testing/fixtures.ts';
import { reach } from '../../../party/fusion/testing/player.ts';
import { placeOrder, prepare, simulate } from '../../../party/payments/testing/buyer.ts';
import { HOUR_MS, MINUTE_MS } from '../../../party/platform/rules/time.ts';
import {
  button,
  press,
  queryAll,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import { cells, openGame, tapSwap } from '../testing/screen.ts';

const one = (element, selector) => until(() => queryAll(element, selector)[0]);
const sales = (analytics) => analytics.filter(({ name }) => /^(offer|iap)_/.test(name));
const stages = [1, 2, 3].map((id) =>
  stageWith({
    id,
    moves: 1,
    goals: [{ type: 'score', target: 900_000 }],
    starScores: [950_000, 990_000],
  }),
);

describe('13a Ofertas/Reviver', () => {
  beforeEach(() => reduceMotion());

  it('Starter pack com timer: with too little $VIRA, Pix opens and returns to the offer', async () => {
    const { element, game, guest, analytics } = await openGame({
      config: { wallet: { welcome: 100 } },
      prepare: async (guest) => reach(await prepare(guest), 3),
    });
    await press(element, 'Oferta');
    await shows(element, 'Pacote inicial Termina em 2d 00h');
    await press(element, 'Recarregar');
    await shows(element, 'Faltam 400 $VIRA');
    await simulate(guest, await placeOrder(guest));
    await press(element, 'Continuar');
    await press(element, 'Comprar');
    await shows(element, 'É seu!');
    await press(element, 'Ótimo');
    await until(() => !game.isOpen && !button(element, 'Oferta'));
    expect(game.me.balances.vira).to.equal(700);
    // The socket can tell of the purchase before its own answer does.
    await until(() => sales(analytics).at(-1).name !== 'offer_click');
    expect(sales(analytics).map(({ name }) => name)).to.eql([
      'offer_impression',
      'offer_click',
      'offer_click',
      'iap_success',
    ]);
  });

  it('Promo relâmpago com preço: it shows reais and a true discount, and ends before the eyes', async () => {
    const { element, host } = await openGame({
      config: { fusion: { offer: { starter: null, flash: { minutes: 1 } } } },
      prepare: async (guest) => {
        await reach(guest, 3);
        await lose(guest);
        await lose(guest);
      },
    });
    await press(element, 'Oferta');
    const card = await one(element, 'fusion-offer-card');
    await until(() => /200 ≈ R\$ 1,96 − ?\d+ ?% Na loja: \d+/.test(textOf(card)));
    await host.advance(MINUTE_MS);
    await shows(card, 'Esta oferta terminou.');
    expect(queryAll(card, 'button').length).to.equal(0);
  });

  it('Nunca esconder botão de recusa: it is as large as the purchase, and quietens the offers', async () => {
    const { element, game } = await openGame({ width: 300, prepare: (guest) => reach(guest, 3) });
    await press(element, 'Oferta');
    await until(() => button(element, 'Comprar'));
    const [refusal, purchase] = ['Agora não', 'Comprar'].map((name) => {
      const it = button(element, name);
      return [it.offsetWidth, it.offsetHeight, it.offsetTop, getComputedStyle(it).font];
    });
    expect(refusal).to.eql(purchase);
    await press(element, 'Agora não');
    await until(() => !game.isOpen && game.me.offer.quietUntil > game.now() + HOUR_MS);
  });

  it('Reviver por vídeo: a defeat shows one offer, whose dialog revives for a video', async () => {
    const { element, game, analytics } = await openGame({
      config: { fusion: { stages, ad: { shortestMs: 0 } } },
      properties: { ads: { show: async () => 'viewed' } },
      prepare: (guest) => reach(guest, 3),
    });
    const runOut = async () => {
      while (game.run.frame.view.status.type === 'playing') {
        const { board, turn } = game.run.frame.view;
        tapSwap(element, legalSwaps(board)[0]);
        await until(() => game.run.frame.view.turn > turn);
      }
      await until(() => button(element, 'Desistir'));
    };
    game.play(3);
    await until(() => cells(element).length);
    await runOut();
    await until(() => sales(analytics).length === 1);
    await press(element, 'Ver oferta');
    await press(element, 'Reviver com um vídeo: +3');
    await until(() => !game.isOpen && !button(element, 'Desistir'));
    expect(game.run.frame.view.movesLeft).to.equal(3);
    await runOut();
    expect(queryAll(element, 'fusion-offer-teaser aside').length).to.equal(0);
  });

  it('Loja: gems lead there, a purchase that failed is repeated, and the history has it once', async () => {
    const { element, game, host, analytics } = await openGame();
    await press(element, `Gemas: ${game.me.balances.gems}`);
    (await one(element, '.product')).click();
    await until(() => button(element, 'Comprar'));
    host.stop();
    await press(element, 'Comprar');
    await shows(element, 'nada será cobrado duas vezes');
    host.start();
    await press(element, 'Repetir');
    await press(element, 'Ótimo');
    await press(element, 'Histórico');
    await one(element, 'fusion-purchase-history');
    await one(element, 'li.row');
    expect([queryAll(element, 'li.row').length, game.me.balances.vira]).to.eql([1, 800]);
    expect(sales(analytics).map(({ name }) => name)).to.eql(['iap_fail', 'iap_success']);
  });
});
