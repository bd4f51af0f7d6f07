import { expect } from 'chai';
import { CREATURES, creatureOf } from '../../../party/fusion/rules/dragon/creatures.ts';
import { button, press, queryAll, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import { openGame, rendered } from '../testing/screen.ts';
import { destinationOf } from './album.ts';
import { collect } from './testing/collector.ts';

let element, game, guest, host, analytics;

const one = (selector) => queryAll(element, selector)[0];
const card = (id) => one(`[data-creature="${id}"]`);
const shown = () =>
  queryAll(element, '[data-creature]:not([inert], [inert] *)').map((it) => it.dataset.creature);
const sheet = () => queryAll(element, 'fusion-creature-sheet').map(textOf).join();
const tracked = (name) => analytics.filter((event) => event.name === name);

async function open(...creatures) {
  await reduceMotion();
  ({ element, game, guest, host, analytics } = await openGame({
    page: 'dragons',
    config: { fusion: { dragon: { levels: { 2: { stage: 0, gold: 1 } } } } },
    prepare: collect(...creatures),
  }));
  await until(() => card('legend-shadow'));
}

async function tap(target) {
  target.click();
  await rendered();
}

const choose = (text) =>
  tap(queryAll(element, '.segments label').find((it) => textOf(it) === text));
const filter = (rarity) => tap(one(`.rarities [data-rarity="${rarity}"]`));

async function search(text) {
  Object.assign(one('[type="search"]'), { value: text }).dispatchEvent(new Event('input'));
  await rendered();
  return shown();
}

async function revisit() {
  game.go('dragons');
  await until(() => card('legend-shadow'));
}

describe('15 Coleção (linhas)', () => {
  it('Descoberta, Estado, Progresso consistente com inventário: a creature counts once, when first held', async () => {
    await open();
    expect(textOf(one('.progress'))).to.equal('Coleção 0 / 36');
    expect(textOf(card('dragon-fire-1'))).to.include('Não descoberto');
    expect(textOf(card('legend-fire'))).to.include('Bloqueada · chefão da fase 20');

    await collect('dragon-fire-1', 'dragon-fire-1')(guest, host);
    await until(() => textOf(card('dragon-fire-1')) === '01 Faísca Comum × 2 Novo Ativo');
    expect(textOf(one('.progress'))).to.equal('Coleção 1 / 36');
    expect(queryAll(element, '.missing').length).to.equal(35);
    expect(textOf(one('.evolve'))).to.include('1 pronto');
    expect(tracked('collection_open')).to.deep.equal([{ name: 'collection_open', view: 'lines' }]);

    const isDrawn = (id) => queryAll(card(id), 'fusion-dragon').length > 0;
    await until(() => isDrawn('legend-fire'));
    expect(isDrawn('legend-shadow')).to.equal(false);
  });

  it('Filtro: a change of rarity, and a visit elsewhere, keep the scroll', async () => {
    await open('dragon-fire-1');
    const list = one('.list');
    list.scrollTop = 400;
    await filter('epic');
    expect(shown()).to.deep.equal(
      CREATURES.filter((it) => it.rarity === 'epic').map((it) => it.id),
    );
    expect(list.scrollTop).to.equal(400);
    expect(tracked('collection_filter')).to.deep.equal([
      { name: 'collection_filter', rarity: 'epic' },
    ]);

    await filter('all');
    await choose('Cards');
    list.scrollTop = 700;
    await filter('legendary');
    expect(shown().length).to.equal(6);
    await filter('all');
    expect(list.scrollTop).to.equal(700);

    game.go('home');
    await until(() => !list.isConnected);
    await revisit();
    await until(() => list.scrollTop === 700);
  });

  it('Ir para: leads to the eggs, to the creature before it, or to the stage of its boss', async () => {
    await open('dragon-fire-1');
    const goTo = async (id, name) => {
      await revisit();
      card(id).click();
      await press(element, name);
      return textOf(await until(() => game.navigation.page?.hasUpdated && game.navigation.page));
    };
    await goTo('dragon-air-1', 'Ir para os ovos');
    expect(game.navigation.name).to.equal('eggs');
    expect(await goTo('dragon-water-3', 'Ir para a evolução')).to.match(/Marola.*Igarapé/);
    await goTo('legend-earth', 'Ir para a fase 10');
    await until(() => one('fusion-stage-card')?.stage === 10);
    expect(
      tracked('collection_go_to')
        .map(({ destination }) => destination)
        .join(),
    ).to.equal('eggs,evolve,map');
    expect(destinationOf(creatureOf('legend-earth'), { stagesWon: 10 })).to.deep.equal({
      page: 'evolve',
      properties: { creature: 'dragon-earth-5' },
    });
  });
});

describe('15a Coleção (cards)', () => {
  it('Ordenação, Busca, Sem card duplicado: each order has every card once, and is saved', async () => {
    await open('dragon-water-3', 'dragon-air-1');
    await choose('Cards');
    const firsts = {
      Raridade: ['legend-fire', 'legend-water'],
      Poder: ['legend-shadow', 'legend-fire'],
      Número: ['dragon-fire-1', 'dragon-fire-2'],
      Novidade: ['dragon-air-1', 'dragon-water-3'],
    };
    for (const [sort, ids] of Object.entries(firsts)) {
      await choose(sort);
      expect(shown().slice(0, 2)).to.deep.equal(ids);
      expect(shown()).to.have.members(CREATURES.map(({ id }) => id));
    }
    expect(
      tracked('card_sort_change')
        .map(({ sort }) => sort)
        .join(),
    ).to.equal('rarity,power,number,newest');
    await until(() => game.me.dragon.collectionViewPrefs.sort === 'newest');
    expect((await guest.me()).dragon.collectionViewPrefs).to.deep.equal({
      view: 'cards',
      rarity: 'all',
      sort: 'newest',
    });
    const sides = queryAll(element, '.pick, .counters button').flatMap((it) => [
      it.offsetWidth,
      it.offsetHeight,
    ]);
    expect(Math.min(...sides)).to.be.at.least(44);

    expect(await search('IGUACU')).to.deep.equal(['dragon-water-5']);
    expect(await search(' agua LÉNDA')).to.deep.equal(['legend-water']);
    expect(await search('#07')).to.deep.equal(['dragon-water-2']);
    expect(await search('(.*')).to.deep.equal([]);
    expect(textOf(one('.nothing'))).to.equal('Nenhum dragão com essa busca.');
    await tap(button(element, 'Mostrar todos'));
    expect(shown().length).to.equal(36);
    await tap(button(element, 'Água 1/6'));
    expect(shown().map((id) => creatureOf(id).element)).to.deep.equal(Array(6).fill('water'));
  });

  it('Detalhe: a tap opens stats, origin and evolution, ends its newness, and can make it active', async () => {
    await open('dragon-fire-1', 'dragon-water-3');
    card('dragon-water-3').click();
    await until(sheet);
    for (const words of [
      'Poder 500',
      'Raro',
      'Varre até',
      'Evolui de Marola.',
      'Marola Igarapé Pororoca',
    ]) {
      expect(sheet()).to.include(words);
    }
    expect(tracked('card_open')).to.deep.equal([{ name: 'card_open', creature: 'dragon-water-3' }]);
    await until(() => !textOf(card('dragon-water-3')).includes('Novo'));

    host.unreachable.add('player');
    await press(element, 'Tornar ativo');
    await until(() => one('.problem'));
    expect(tracked('active_dragon_change')).to.deep.equal([]);
    host.unreachable.clear();
    await press(element, 'Tornar ativo');
    await until(() => tracked('active_dragon_change').length === 1);
    expect((await guest.me()).dragon.activeTeam).to.deep.equal(['dragon-water-3']);
  });
});
