import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import type { Outcome, Slice, SliceContext } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import { balanceOf, type Wallet } from '../../../player/rules/wallet.ts';
import type { CollectionViewPrefs, DragonCommand, DragonConfig } from '../../schemas/dragon.ts';
import { credit, spend, type Goods } from '../goods.ts';
import { CREATURES, creatureOf, previousOf, type Creature } from './creatures.ts';
import { costOf, obstacleTo, recipesOf, type Obstacle } from './evolution.ts';

export interface Discovery {
  readonly at: number;
  /** Until then the collection marks it as new. */
  readonly seen: boolean;
}

/** The creatures themselves are in the ledger. */
export interface DragonState {
  /** Every creature ever held, by id. Fusing one away does not undo its discovery. */
  readonly discovered: Readonly<Record<string, Discovery>>;
  /** The one creature that goes into stages. Empty only for a player who has none. */
  readonly activeTeam: readonly string[];
  readonly collectionViewPrefs: CollectionViewPrefs;
}

export interface DragonSummary extends DragonState {
  /** How many of each creature are held now. */
  readonly roster: Goods;
  readonly stagesWon: number;
  readonly terms: DragonConfig;
}

type Context = SliceContext<DragonConfig>;

const heldIn = (wallet: Wallet): Creature[] =>
  CREATURES.filter(({ id }) => balanceOf(wallet, id) > 0);

const wordsFor = (obstacle: Obstacle): string =>
  'stage' in obstacle
    ? `Win stage ${obstacle.stage} first.`
    : `Missing: ${JSON.stringify(obstacle.missing)}.`;

const isSame = (a: Goods, b: Goods): boolean =>
  Object.keys({ ...a, ...b }).every((asset) => a[asset] === b[asset]);

function evolve(
  state: DragonState,
  { into: id, method, price }: Extract<DragonCommand, { type: 'dragon.evolve' }>,
  { config: terms, wallet, standing: { stagesWon = 0 } }: Context,
): Result<Outcome<DragonState>> {
  const into = creatureOf(id);
  const recipe = into && recipesOf(into, terms).find((other) => other.method === method);
  if (!recipe) return refuse('no_such_recipe', `${id} is not made from a ${method}.`);
  const cost = costOf(recipe);
  if (!isSame(cost, price)) return refuse('price_changed', `It costs ${JSON.stringify(cost)}.`);
  const held = (asset: string) => balanceOf(wallet, asset);
  const obstacle = obstacleTo(recipe, { terms, stagesWon, held });
  if (obstacle) return refuse(obstacle.code, wordsFor(obstacle));

  const from = previousOf(into)?.id;
  const activeTeam = state.activeTeam.map((member) => (member === from ? id : member));
  return ok({
    state: { ...state, activeTeam },
    moves: [...spend(cost, 'dragon.evolve', id), ...credit({ [id]: 1 }, 'dragon.evolve', id)],
    result: { creature: id, isNew: !state.discovered[id], isActive: (activeTeam[0] ?? id) === id },
  });
}

function see(state: DragonState, creatures: readonly string[]): DragonState {
  const discovered = Object.entries(state.discovered).map(
    ([id, { at, seen }]) => [id, { at, seen: seen || creatures.includes(id) }] as const,
  );
  return { ...state, discovered: Object.fromEntries(discovered) };
}

/** Reads the wallet, and so needs no word from whichever feature gave the creature. */
function discover(state: DragonState, { wallet, now }: Context): Outcome<DragonState> | undefined {
  const found = heldIn(wallet).filter(({ id }) => !state.discovered[id]);
  if (found.length === 0) return undefined;
  const strongest = found.reduce((best, other) => (other.power > best.power ? other : best));
  const entries = found.map(({ id }) => [id, { at: now, seen: false }] as const);
  return {
    state: {
      ...state,
      discovered: { ...state.discovered, ...Object.fromEntries(entries) },
      activeTeam: state.activeTeam.length > 0 ? state.activeTeam : [strongest.id],
    },
  };
}

/** The collection, the active dragon, and evolution. */
export const dragonSlice: Slice<DragonState, DragonCommand, DragonSummary, DragonConfig> = {
  initial: {
    discovered: {},
    activeTeam: [],
    collectionViewPrefs: { view: 'lines', rarity: 'all', sort: 'number' },
  },

  apply(state, command, context) {
    if (!context.standing.hasConsent) return CONSENT_REQUIRED;
    switch (command.type) {
      case 'dragon.evolve':
        return evolve(state, command, context);
      case 'dragon.activate':
        return balanceOf(context.wallet, command.creature) > 0
          ? ok({ state: { ...state, activeTeam: [command.creature] } })
          : refuse('not_owned', `The player has no ${command.creature}.`);
      case 'dragon.see':
        return ok({ state: see(state, command.creatures) });
      case 'dragon.prefer': {
        const collectionViewPrefs = { ...state.collectionViewPrefs, ...command.prefs };
        return ok({ state: { ...state, collectionViewPrefs } });
      }
    }
  },

  hear: (state, { type }, context) =>
    type === 'wallet.credited' ? discover(state, context) : undefined,

  standing: ({ activeTeam: [dragon], discovered }) =>
    dragon ? { dragon, creatures: Object.keys(discovered).length } : {},

  view: (state, { wallet, config, standing }) => ({
    ...state,
    roster: Object.fromEntries(heldIn(wallet).map(({ id }) => [id, balanceOf(wallet, id)])),
    stagesWon: standing.stagesWon ?? 0,
    terms: config,
  }),
};
