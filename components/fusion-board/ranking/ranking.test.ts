import { expect } from 'chai';
import { playChallenge } from '../../../party/fusion/testing/challenge.ts';
import { easyStages, reach } from '../../../party/fusion/testing/player.ts';
import { score, untilClose } from '../../../party/seasons/testing/scores.ts';
import { Guest } from '../../../party/testing/arcade.ts';
import {
  button,
  press,
  queryAll,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import { SHORTCUTS } from '../features.ts';
import { openGame } from '../testing/screen.ts';
import feature from './feature.ts';
import { REFRESH_MS } from './feed.ts';
import { placeAt } from './testing/places.ts';

beforeEach(() => reduceMotion());

const CLAIM = 'Pegar recompensa';

const texts = (element, selector) => queryAll(element, selector).map(textOf);
const named = (analytics, name) => analytics.filter((event) => event.name === name);
const openAt = (rank, total) => openGame({ page: 'ranking', prepare: placeAt(rank, total) });

describe('14b Ranking temporada', () => {
  it('Meta, and Posição do usuário sempre visível: the own row names its target and never scrolls away', async () => {
    const { element, analytics } = await openAt(51, 60);
    await shows(element, 'faltam 320 pontos para o #50');
    expect(named(analytics, 'leaderboard_open')).to.have.length(1);
    expect(texts(element, '.list li')).to.have.length(17);
    await press(element, 'Ver mais');
    await until(() => texts(element, '.list li').length === 47);
    await press(element, 'Ver mais');
    await until(() => !button(element, 'Ver mais'));
    expect(texts(element, '.list [aria-current=true] .rank')).to.eql(['# 51']);

    const [[own], [scroll]] = [queryAll(element, '.own'), queryAll(element, '.scroll')];
    for (const top of [0, scroll.scrollHeight]) {
      scroll.scrollTop = top;
      const box = own.getBoundingClientRect();
      expect(box.top).to.be.at.least(scroll.getBoundingClientRect().bottom);
      expect(box.bottom).to.be.below(element.getBoundingClientRect().bottom);
    }
  });

  it('Atualização: an empty board fills on a timer and after a run, and the leaderboard cache serves offline', async () => {
    const { element, game, host, guest, analytics } = await openGame({ page: 'ranking' });
    await shows(element, 'O pódio está vazio!');
    await shows(element, 'Jogue o desafio espelhado para entrar');

    const rival = await Guest.arrive(host);
    await rival.command({ type: 'profile.rename', nickname: '<u>Ana</u>' });
    await score(rival, 900, 'fusion');
    await host.advance(REFRESH_MS);
    await shows(element, '<u>Ana</u>');

    await playChallenge(guest, 'mirror', { moves: 1 });
    await until(() => {
      void host.advance(500);
      return textOf(element).includes('2 domadores');
    });
    const reasons = named(analytics, 'leaderboard_refresh').map(({ reason }) => reason);
    expect(reasons.slice(0, 2)).to.eql(['timer', 'run']);

    const { page } = game.navigation;
    await press(element, 'Competir');
    await until(() => game.navigation.name === 'mirror' && !page.isConnected);
    host.unreachable.add('season');
    game.go('ranking');
    await shows(page, 'Sem conexão. Ranking de');
    expect(textOf(page)).to.include('<u>Ana</u>');
  });
});

describe('12 Recompensas por faixa, and 12a Recompensas detalhadas', () => {
  it("Visibilidade, Tie-break and Claim: prizes show beforehand with only one's own marked, and cannot be claimed", async () => {
    const { element, analytics } = await openAt(7, 8);
    await press(element, 'Prêmios');
    await shows(element, 'Chega pelo Correio quando a temporada fechar');
    await shows(element, 'No empate, fica na frente quem chegou primeiro');
    expect(texts(element, '.tiers .places')).to.eql(['#1–20', '#21–100', '#101+']);
    expect(texts(element, '.tiers > [aria-current=true] h3')).to.eql(['Ouro']);
    expect(queryAll(element, '.claim').map((it) => it.disabled)).to.eql([true, true]);

    queryAll(element, '.segments input')[1].click();
    await shows(element, 'Coroa real Exclusivo');
    expect(texts(element, '.brackets > [aria-current=true] h3')).to.eql(['#6–10 Ouro Sua faixa']);
    expect(named(analytics, 'season_rewards_open')).to.have.length(1);
    expect(named(analytics, 'rank_bracket_view')).to.eql([
      { name: 'rank_bracket_view', from: 6, to: 10 },
    ]);
  });
});

describe('13 Resultado challenge', () => {
  it('Claim único, Claim idempotente and Payout correto por faixa: the close enables one claim', async () => {
    const { element, game, host, guest, analytics } = await openGame({
      page: 'ranking',
      prepare: async (guest, host) => {
        await placeAt(2, 3)(guest, host);
        await host.advance(untilClose(host) - REFRESH_MS);
      },
    });
    await shows(element, '3 domadores');
    expect(feature.badge(game.me)).to.equal(0);
    await host.advance(REFRESH_MS);
    await press(element, CLAIM);
    await shows(element, '# 2 de 3 participantes');
    expect(feature.badge(game.me)).to.equal(1);

    const before = (await guest.me()).balances;
    const [result] = queryAll(element, 'fusion-season-result');
    button(result, CLAIM).click();
    button(result, CLAIM).click();
    await shows(result, 'Recompensa recebida!');
    const { balances, items } = await guest.me();
    expect([balances.gold - before.gold, balances.gems - before.gems]).to.eql([6000, 300]);
    expect([items['egg-epic'], items['season-medal']]).to.eql([3, 1]);
    for (const name of ['challenge_result_open', 'challenge_claim', 'season_reward_claim']) {
      expect(named(analytics, name), name).to.have.length(1);
    }
    await press(result, 'Continuar');
    await shows(element, 'Medalha de elite');
    expect(button(element, CLAIM).disabled).to.equal(true);
  });

  it('Inbox and Oferta: the mail leads to the result, and an offer comes only after the claim, apart from it', async () => {
    const { element, game } = await openGame({
      config: { fusion: { stages: easyStages(3) } },
      prepare: async (guest, host) => {
        await score(guest, 500, 'fusion');
        await host.advance(untilClose(host));
        await reach(guest, 4);
      },
    });
    await until(() => game.me.inbox.unclaimed);
    SHORTCUTS.find(({ id }) => id === 'inbox').open(game);
    await shows(element, '× Coroa real');
    await shows(element, '× Aurora');
    queryAll(element, '.item .button')[0].click();
    const result = await until(() => queryAll(element, 'fusion-season-result')[0]);
    await shows(result, 'Sua recompensa · grátis');
    expect(textOf(result)).not.to.include('Oferta');
    await press(result, CLAIM);
    await until(() => queryAll(result, '.offer [showing]').length);
    expect(texts(result, '.offer > p')).to.eql(['Oferta paga · opcional']);
  });
});
