import { expect } from 'chai';
import { gsap } from 'gsap';
import { easyStages, reach } from '../../../party/fusion/testing/player.ts';
import { button, press, queryAll, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import { openGame, rendered } from '../testing/screen.ts';
import { winOnBoard } from '../testing/winner.ts';

const NEXT = 'Próxima fase 5 Energia';
const DOUBLE = 'Dobrar 3 Gemas';
/** With no gold for points, a first victory with three stars pays 100 gold and a gem. */
const campaign = { payout: { maxScoreGold: 0 } };

async function open({ energy, ...opening } = {}) {
  await reduceMotion();
  return openGame({ config: { fusion: { stages: easyStages(6), campaign, energy } }, ...opening });
}

async function won({ stage = 1, meanwhile, ...opening } = {}) {
  const visit = await open(opening);
  await winOnBoard(visit.game, stage, () => meanwhile?.(visit));
  await shows(visit, 'Vitória!');
  return visit;
}

const shows = ({ element }, words) => until(() => textOf(element).includes(words));
const texts = ({ element }, selector) => queryAll(element, selector).map(textOf);
const tracked = ({ analytics }, name) => analytics.filter((event) => event.name === name);

describe('07 Vitória', () => {
  it('Cálculo: explains each line of the payout, and tells the page once', async () => {
    const visit = await won({ width: 300 });
    await shows(visit, 'Total 100 Ouro 1 Gema');
    expect(texts(visit, '.lines li')).to.eql([
      'Meta cumprida 30 Ouro',
      'Estrelas 30 Ouro',
      'Primeira vitória 40 Ouro',
      'Três estrelas 1 Gema',
    ]);
    expect(tracked(visit, 'victory_open')).to.eql([{ name: 'victory_open', stage: 1, stars: 3 }]);
    expect(tracked(visit, 'reward_claim').map((it) => it.reward)).to.eql([{ gold: 100, gems: 1 }]);
    expect(button(visit.element, 'Dobrar com vídeo') === undefined).to.equal(true);
  });

  it('names the gift of a tutorial that the win cut short, and only that once', async () => {
    const visit = await won({
      meanwhile: ({ guest }) => guest.command({ type: 'tutorial.reach', step: 1 }),
    });
    await shows(visit, 'Tutorial 200 Ouro 10 Gemas');
    await press(visit.element, 'Início');
    await winOnBoard(visit.game, 2);
    await shows(visit, 'Total 101 Ouro');
    expect(texts(visit, '.gift')).to.eql([]);
  });

  it('Claim: NEXT waits for the credit, through a lost connection', async () => {
    const visit = await won({ meanwhile: ({ host }) => host.unreachable.add('player') });
    const { host, element } = visit;
    await shows(visit, 'Guardando sua recompensa');
    expect(button(element, NEXT).disabled).to.equal(true);
    host.stop();
    await shows(visit, 'Sua vitória está salva');
    host.unreachable.clear();
    host.start();
    while (button(element, NEXT).disabled) await host.advance(1000).then(rendered);
    await until(() => texts(visit, 'fusion-purse')[0] === '400 Ouro');
  });

  it('Double: two taps pay once, and NEXT sempre disponível após claim', async () => {
    const visit = await won();
    const double = await until(() => button(visit.element, DOUBLE));
    double.click();
    double.click();
    await rendered();
    expect(button(visit.element, NEXT).disabled).to.equal(false);
    await shows(visit, 'Em dobro! 200 Ouro 2 Gemas');
    expect((await visit.guest.me()).balances).to.include({ gold: 500, gems: 29 });
    await press(visit.element, NEXT);
    await until(() => visit.game.run.frame.view.stage === 2);
    expect(tracked(visit, 'double_reward_accept').map(({ by }) => by)).to.eql(['gems']);
  });

  it('Double: a video pays for whoever lacks the gems', async () => {
    const ads = { show: async () => 'viewed' };
    const visit = await won({ properties: { ads }, energy: { starter: { energy: 5 } } });
    await press(visit.element, DOUBLE);
    await shows(visit, 'Faltam gemas para dobrar.');
    await press(visit.element, 'Dobrar com vídeo');
    while (tracked(visit, 'double_reward_accept').length === 0) {
      await visit.host.advance(1000).then(rendered);
    }
    expect((await visit.guest.me()).balances).to.include({ gold: 200, gems: 2 });
  });

  it('Avanço: a shut gate leads to the map', async () => {
    const visit = await won({ stage: 5, prepare: (guest) => reach(guest, 5, 1) });
    await shows(visit, 'Falta 1 estrela');
    await press(visit.element, 'Próxima fase');
    await until(() => tracked(visit, 'stage_locked_view')[0]?.stage === 6);
  });

  it('Avanço: the last stage ends the campaign', async () => {
    const visit = await won({ stage: 6, prepare: (guest) => reach(guest, 6) });
    await shows(visit, 'Você venceu a última fase!');
    await press(visit.element, 'Ver o mapa');
    await until(() => visit.game.navigation.name === 'map');
  });

  it('Celebration curta: it blocks nothing, and is over within 3 s', async () => {
    const visit = await won();
    await shows(visit, 'Total');
    await reduceMotion(false);
    const [first] = queryAll(visit.element, 'fusion-victory');
    const { game, me, frame } = first;
    gsap.ticker.remove(gsap.updateRoot);
    try {
      first.replaceWith(
        Object.assign(document.createElement('fusion-victory'), { game, me, frame }),
      );
      await rendered();
      expect(texts(visit, 'fusion-purse')).to.eql(['300 Ouro']);
      expect(button(visit.element, NEXT).disabled).to.equal(false);
      gsap.updateRoot(gsap.globalTimeline.time() + 2.9);
      await rendered();
      expect(texts(visit, 'fusion-purse')).to.eql(['400 Ouro']);
      const stars = queryAll(visit.element, '.rating .earned');
      expect(stars.map((star) => getComputedStyle(star).opacity)).to.eql(['1', '1', '1']);
    } finally {
      gsap.ticker.add(gsap.updateRoot);
    }
  });
});

describe('the next stage, with no energy', () => {
  it('can be started after a refill', async () => {
    const visit = await won({ energy: { starter: { energy: 5, gems: 20 } } });
    await press(visit.element, NEXT);
    await shows(visit, 'Uma tentativa em 25:00');
    await press(visit.element, 'Recarregar +35 20 Gemas');
    await press(visit.element, 'Começar a fase 2');
    await until(() => visit.game.run.frame.view.stage === 2);
    expect((await visit.guest.me()).balances).to.include({ energy: 30, gems: 1 });
  });

  it("can be started when the countdown ends, on the server's time", async () => {
    const visit = await open({ energy: { starter: { energy: 4 }, everyMs: 3000 } });
    visit.game.play(1);
    await press(visit.element, 'Recarregar +35 20 Gemas');
    await shows(visit, 'Faltam gemas.');
    await visit.host.advance(3000);
    await press(visit.element, 'Começar a fase 1');
    await until(() => visit.game.run.frame);
  });
});
