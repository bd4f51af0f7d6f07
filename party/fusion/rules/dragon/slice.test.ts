import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../platform/chance.ts';
import { STRANGER } from '../../../player/rules/standing.ts';
import { balanceOf, book, EMPTY_WALLET, type Move } from '../../../player/rules/wallet.ts';
import { dragonCommands, dragonConfigSchema, type Method } from '../../schemas/dragon.ts';
import { Solo } from '../../testing/solo.ts';
import { fragmentOf, credit, type Goods } from '../goods.ts';
import { ELEMENTS } from '../piece.ts';
import { STAGES } from '../stages/index.ts';
import { CREATURES, creatureOf, nextOf, previousOf } from './creatures.ts';
import { costOf, readyRecipes, recipesOf } from './evolution.ts';
import { dragonSlice } from './slice.ts';

const terms = dragonConfigSchema.parse({});
const FEES = { gold: 100_000, energy: 1000 };

function evolution(into: string, method: Method) {
  const creature = creatureOf(into);
  const recipe = creature && recipesOf(creature, terms).find((it) => it.method === method);
  return { type: 'dragon.evolve', into, method, price: recipe ? costOf(recipe) : {} } as const;
}

/** The slice and a wallet, and nothing else. */
function keeper(goods: Goods, stagesWon = 60, hasConsent = true) {
  const it = { state: dragonSlice.initial, wallet: EMPTY_WALLET, now: 0 };
  const context = () => ({
    ...{ now: it.now, partner: 'demo', playerId: 'p', revision: 1, config: terms },
    chance: seededChance(1),
    wallet: it.wallet,
    standing: { ...STRANGER, hasConsent, stagesWon },
  });
  function pay(moves: readonly Move[]) {
    const booked = book(it.wallet, moves, ++it.now);
    if (!booked.ok) throw new Error(booked.error.message);
    it.wallet = booked.value.wallet;
    const heard = dragonSlice.hear?.(it.state, { type: 'wallet.credited' }, context());
    it.state = heard?.state ?? it.state;
  }
  function send(command: object) {
    const outcome = dragonSlice.apply(it.state, dragonCommands.parse(command), context());
    if (!outcome.ok) return outcome.error.code;
    it.state = outcome.value.state;
    pay(outcome.value.moves ?? []);
    return outcome.value.result;
  }
  const give = (gift: Goods) => pay(credit(gift, 'gift'));
  const held = (asset: string) => balanceOf(it.wallet, asset);
  give(goods);
  const view = () => dragonSlice.view(it.state, context());
  return Object.assign(it, { send, give, held, view, means: { terms, stagesWon, held } });
}

describe('15 Coleção (linhas)', () => {
  test('Descoberta: a creature is recorded when first obtained, and only then', () => {
    const player = keeper({ 'dragon-fire-1': 1 });
    player.give({ 'dragon-fire-1': 1, 'dragon-air-3': 1 });
    player.send({ type: 'dragon.see', creatures: ['dragon-fire-1', 'legend-air'] });
    expect(player.state.discovered).toEqual({
      'dragon-fire-1': { at: 1, seen: true },
      'dragon-air-3': { at: 2, seen: false },
    });
  });

  test('Progresso consistente com inventário: whatever is given, fused or chosen', () => {
    const ids = CREATURES.filter(({ element }) => element === 'fire').map(({ id }) => id);
    const verbs = fc.constantFrom('give', 'activate', 'pair', 'fragments');
    const steps = fc.array(fc.tuple(verbs, fc.constantFrom(...ids)), { maxLength: 40 });
    fc.assert(
      fc.property(steps, fc.nat(40), (all, stagesWon) => {
        const player = keeper({ gold: 5000, energy: 30, 'fragment-fire': 120 }, stagesWon);
        const everHeld = new Set<string>();
        for (const [verb, id] of all) {
          if (verb === 'give') player.give({ [id]: 1 });
          else if (verb === 'activate') player.send({ type: 'dragon.activate', creature: id });
          else {
            const isOffered = readyRecipes(player.means).some(({ into }) => into.id === id);
            if (typeof player.send(evolution(id, verb)) === 'object') expect(isOffered).toBe(true);
          }
          const { roster, discovered, activeTeam } = player.view();
          for (const owned of Object.keys(roster)) everHeld.add(owned);
          expect(new Set(Object.keys(discovered))).toEqual(everHeld);
          expect(activeTeam.filter((it) => player.held(it) > 0)).toHaveLength(
            Math.min(1, everHeld.size),
          );
        }
      }),
      { numRuns: 50 },
    );
  });

  test('all 36 can be made from fragments, gold and energy alone', () => {
    const fragments = Object.fromEntries(ELEMENTS.map((element) => [fragmentOf(element), 500]));
    const player = keeper({ ...FEES, ...fragments }, STAGES.length);
    for (const { id } of CREATURES) player.send(evolution(id, 'fragments'));
    expect(Object.keys(player.state.discovered)).toHaveLength(36);
  });

  test('each legend waits behind a boss of its own', () => {
    const stages = CREATURES.flatMap(({ origin }) => (origin.type === 'boss' ? origin.stage : []));
    expect(new Set(stages)).toEqual(new Set(STAGES.filter((it) => it.boss).map(({ id }) => id)));
  });
});

describe('15a Coleção (cards)', () => {
  test('Sem card duplicado/inconsistente: ids, numbers and names are unique, and power grows', () => {
    for (const key of ['id', 'number', 'name'] as const) {
      expect(new Set(CREATURES.map((it) => it[key])).size).toBe(36);
    }
    for (const creature of CREATURES.filter(({ legend }) => !legend)) {
      const next = nextOf(creature);
      expect(next && previousOf(next)).toBe(creature);
      expect(next?.power).toBeGreaterThan(creature.power);
    }
  });

  test('collectionViewPrefs: a change keeps the other choices', () => {
    const player = keeper({});
    player.send({ type: 'dragon.prefer', prefs: { sort: 'power' } });
    player.send({ type: 'dragon.prefer', prefs: { view: 'cards' } });
    expect(player.state.collectionViewPrefs).toEqual({
      view: 'cards',
      rarity: 'all',
      sort: 'power',
    });
  });
});

describe('17 Evoluir', () => {
  test('Fusão: a pair, or one and fragments, becomes the next level', () => {
    const player = keeper({ ...FEES, 'dragon-fire-1': 3, 'fragment-fire': 1000 });
    const first = player.send(evolution('dragon-fire-2', 'pair'));
    expect(first).toEqual({ creature: 'dragon-fire-2', isNew: true, isActive: true });
    expect([player.held('dragon-fire-1'), player.held('fragment-fire')]).toEqual([1, 1000]);
    expect(player.send(evolution('dragon-fire-2', 'fragments'))).toMatchObject({ isNew: false });
    expect(player.view().roster).toEqual({ 'dragon-fire-2': 2 });
    expect(player.held('fragment-fire')).toBe(1000 - terms.levels[2].fragments);
  });

  test('Fusão: the wrong materials make nothing', () => {
    const player = keeper({ ...FEES, 'dragon-fire-1': 1, 'dragon-air-1': 1, 'fragment-air': 99 });
    expect(player.send(evolution('dragon-fire-2', 'pair'))).toBe('missing_materials');
    expect(player.send(evolution('dragon-fire-2', 'fragments'))).toBe('missing_materials');
    expect(player.send(evolution('legend-fire', 'pair'))).toBe('no_such_recipe');
    expect(() => player.send(evolution('dragon-fire-6', 'pair'))).toThrow('Not the id');
  });

  test('Seleção ativa: the first dragon is active until another that is held is chosen', () => {
    const player = keeper({ 'dragon-fire-1': 1 });
    const active = () => dragonSlice.standing?.(player.state, terms).dragon;
    player.give({ 'dragon-air-4': 1 });
    expect(player.send({ type: 'dragon.activate', creature: 'legend-air' })).toBe('not_owned');
    expect(active()).toBe('dragon-fire-1');
    player.send({ type: 'dragon.activate', creature: 'dragon-air-4' });
    expect(active()).toBe('dragon-air-4');
  });

  test('Seleção ativa: the active dragon follows its own fusion, and no other', () => {
    const player = keeper({ ...FEES, 'dragon-fire-1': 2 });
    player.give({ 'dragon-air-1': 2 });
    expect(player.send(evolution('dragon-air-2', 'pair'))).toMatchObject({ isActive: false });
    player.send(evolution('dragon-fire-2', 'pair'));
    expect(player.state.activeTeam).toEqual(['dragon-fire-2']);
  });

  test('Custos: only the price that was shown is charged, and only if it can be paid', () => {
    const { gold, energy } = terms.levels[2];
    const player = keeper({ 'dragon-fire-1': 2, gold, energy: energy - 1 });
    const command = evolution('dragon-fire-2', 'pair');
    expect(player.send(command)).toBe('insufficient_balance');
    player.give({ energy: 1 });
    expect(player.send({ ...command, price: { 'dragon-fire-1': 2 } })).toBe('price_changed');
    expect(player.held('gold')).toBe(gold);
  });

  test('Custos: gold and energy leave the real balance', async () => {
    const solo = await Solo.arrive(1);
    const gift = { asset: 'dragon-water-1', amount: 2, origin: 'granted', ref: '' } as const;
    await solo.must({ type: 'partner.grant', ...gift });
    await solo.must({ type: 'partner.grant', ...gift, asset: 'gold', amount: FEES.gold });
    const { gold, energy } = solo.me.balances;
    await solo.must(evolution('dragon-water-2', 'pair'));
    const fee = terms.levels[2];
    expect(solo.me.balances).toMatchObject({ gold: gold - fee.gold, energy: energy - fee.energy });
    expect(Object.keys(solo.me.dragon.discovered)).toEqual(['dragon-water-1', 'dragon-water-2']);
    expect(solo.me.dragon.activeTeam).toEqual(['dragon-water-2']);
  });

  test.each([
    ['dragon-shadow-3', terms.levels[3].stage, 'level_cap'],
    ['dragon-shadow-5', terms.levels[5].stage, 'level_cap'],
    ['legend-shadow', 60, 'boss_required'],
  ])('Limites: %s waits for stage %i', (into, stage, code) => {
    const command = evolution(into, 'fragments');
    expect(keeper(command.price, stage - 1).send(command)).toBe(code);
    expect(keeper(command.price, stage).send(command)).toMatchObject({ creature: into });
  });

  test('Limites: a configuration cannot open a level before the one below it', () => {
    expect(dragonConfigSchema.safeParse({ levels: { 2: { stage: 999 } } }).success).toBe(false);
  });

  test('nothing is done without consent', () => {
    const command = evolution('dragon-fire-2', 'pair');
    expect(keeper(command.price, 0, false).send(command)).toBe('consent_required');
  });
});
