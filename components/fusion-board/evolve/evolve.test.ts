import { expect } from 'chai';
import { configure } from '../../../party/testing/arcade.ts';
import { button, press, queryAll, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import { openGame } from '../testing/screen.ts';
import { evolvableCount } from './means.ts';

beforeEach(() => reduceMotion());

const dragon = { levels: { 2: { fragments: 6, gold: 100, energy: 2 }, 3: { stage: 8 } } };

async function visit(goods) {
  const energy = { starter: { gold: 300, energy: 50, ...goods } };
  const opened = await openGame({ page: 'evolve', config: { fusion: { dragon, energy } } });
  const { page } = opened.game.navigation;
  const find = (selector) => queryAll(page, selector)[0];
  return { ...opened, page, find, shows: (text) => until(() => textOf(page).includes(text)) };
}

describe('17 Evoluir', () => {
  it('Mostrar ganho de poder de forma explícita; Fusão and Custos: a double tap pays once', async () => {
    const { page, game, find, shows, analytics } = await visit({ 'dragon-fire-1': 4 });
    expect(textOf(find('.altar'))).to.match(/Faísca.*Poder 110 \+165.*Brasa.*Poder 275/);
    expect(textOf(find('.perks'))).to.match(/Pontos do elemento \+\d+% → \+\d+%/);
    expect(evolvableCount(game.me, game.now())).to.equal(1);

    find('.primary').click();
    find('.primary').click();
    await shows('Nova descoberta! Brasa');
    await press(page, 'Continuar');
    await until(() => !find('fusion-metamorphosis') && game.me.dragon.roster['dragon-fire-2']);
    expect(game.me.dragon.roster).to.eql({ 'dragon-fire-1': 2, 'dragon-fire-2': 1 });
    expect(game.me.balances).to.include({ gold: 200, energy: 48 });
    expect(analytics).to.deep.include.members([
      { name: 'evolve_open' },
      { name: 'evolve_confirm', from: 'dragon-fire-1', to: 'dragon-fire-2' },
      { name: 'active_dragon_change', creature: 'dragon-fire-2' },
    ]);
  });

  it('Seleção ativa: a card found by its rarity can be made active', async () => {
    const { page, guest, find, analytics } = await visit({
      'dragon-air-1': 1,
      'legend-water': 1,
    });
    queryAll(page, '.roster label')[1].click();
    await until(() => queryAll(page, '.pick').length === 1);
    find('.pick').click();
    await press(page, 'Ativar Sopro');
    await until(() => analytics.some(({ name }) => name === 'active_dragon_change'));
    expect((await guest.me()).dragon.activeTeam).to.eql(['dragon-air-1']);
  });

  it('Limites: what is missing is named, with the way to it', async () => {
    const { page, game, find, shows } = await visit({
      'dragon-air-1': 1,
      'dragon-air-2': 2,
      'fragment-air': 4,
    });
    await shows('Vença a fase 8');
    expect(textOf(find('.main'))).to.equal('Ver no mapa');
    find('[data-asset="dragon-air-1"]').click();
    await shows('Faltam 2 fragmentos');
    await press(page, 'Chocar ovos');
    expect(game.navigation.name).to.equal('eggs');
  });

  it('Custos: a price that changed behind the screen is refused in words', async () => {
    const { host, guest, find, shows } = await visit({ 'dragon-fire-1': 2 });
    await configure(host, { fusion: { dragon: { levels: { 2: { gold: 101 } } } } });
    find('.primary').click();
    await shows('O custo mudou');
    expect((await guest.me()).balances.gold).to.equal(300);
  });

  it('with no dragon, it leads to the hatchery and back to the collection', async () => {
    const { page, game } = await visit({});
    expect(!!button(page, 'Chocar ovos')).to.equal(true);
    await press(page, 'Voltar à coleção');
    expect(game.navigation.name).to.equal('dragons');
  });
});
