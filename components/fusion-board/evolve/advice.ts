import { creatureOf } from '../../../party/fusion/rules/dragon/creatures.ts';
import type { Means, Obstacle } from '../../../party/fusion/rules/dragon/evolution.ts';
import type { Game } from '../game.ts';
import type { EvolveWords } from './strings.ts';
import { sourceOf } from './subject.ts';

/** What is missing in words, and the way to where it is found. */
export interface Advice {
  need: string;
  way: string;
  follow: (game: Game) => void;
}

export function adviceOn(obstacle: Obstacle, { held }: Means, words: EvolveWords): Advice {
  const { needs, ways } = words.t;
  const toEggs = { way: ways.eggs, follow: (game: Game) => game.go('eggs') };
  const toMap = (stage?: number): Omit<Advice, 'need'> => ({
    way: ways.map,
    follow: (game) => game.go('map', { stage }),
  });
  if ('stage' in obstacle) {
    return { need: needs[obstacle.code](obstacle.stage), ...toMap(obstacle.stage) };
  }

  const [[asset, amount] = ['', 0]] = Object.entries(obstacle.missing);
  if (asset === 'gold') return { need: needs.gold(words.number(amount)), ...toMap() };
  if (asset === 'energy') {
    const need = needs.energy(words.number(amount));
    return { need, way: ways.energy, follow: (game) => game.showEnergy() };
  }
  const creature = creatureOf(asset);
  if (!creature) return { need: needs.fragments(amount), ...toEggs };
  const need = needs[held(asset) > 0 ? 'twin' : 'creature'](creature.name);
  if (creature.origin.type === 'egg') return { need, ...toEggs };
  const follow = (game: Game): void => game.go('evolve', { creature: sourceOf(creature) });
  return { need, way: ways.make, follow };
}
