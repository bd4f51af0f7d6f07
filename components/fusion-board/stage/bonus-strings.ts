import type { Bonus } from '../../../party/fusion/rules/companion.ts';
import type { Creature } from '../../../party/fusion/rules/dragon/creatures.ts';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import type { Dictionary, Wording } from '../../core/locale.ts';
import { strings as motion } from '../motion/strings.ts';
import { strings } from '../strings.ts';

const ptBR = {
  effects: {
    fire: (reach: number): string => `Explode até ${reach} peças vizinhas.`,
    water: (reach: number): string => `Varre até ${reach} peças de uma linha.`,
    earth: (reach: number): string => `Derruba até ${reach} peças de uma coluna.`,
    air: (reach: number): string => `Sopra até ${reach} peças nas diagonais.`,
    light: (reach: number): string => `Acerta até ${reach} peças espalhadas pelo tabuleiro.`,
    shadow: (reach: number): string => `Engole até ${reach} peças de um só elemento.`,
  },
  charging: (capacity: number, food: string): string =>
    `Dispara a cada ${capacity} peças de ${food}.`,
  title: (name: string, level: number): string => `${name} · Nv. ${level}`,
  legend: (name: string): string => `${name} · Lenda`,
  charge: (charge: number, capacity: number): string => `Carga: ${charge} de ${capacity}`,
  ready: 'Dispara na próxima jogada!',
  startsFull: 'Já começa carregado.',
  scoring: (percent: number, food: string): string => `Peças de ${food} valem +${percent}%.`,
};

const en: typeof ptBR = {
  effects: {
    fire: (reach) => `Bursts up to ${reach} neighbouring pieces.`,
    water: (reach) => `Sweeps up to ${reach} pieces of a row.`,
    earth: (reach) => `Topples up to ${reach} pieces of a column.`,
    air: (reach) => `Clears up to ${reach} pieces along the diagonals.`,
    light: (reach) => `Strikes up to ${reach} pieces all over the board.`,
    shadow: (reach) => `Swallows up to ${reach} pieces of one element.`,
  },
  charging: (capacity, food) => `Fires after every ${capacity} ${food} pieces.`,
  title: (name, level) => `${name} · Lv. ${level}`,
  legend: (name) => `${name} · Legend`,
  charge: (charge, capacity) => `Charge: ${charge} of ${capacity}`,
  ready: 'Fires on the next move!',
  startsFull: 'It starts charged.',
  scoring: (percent, food) => `${food} pieces score +${percent}%.`,
};

export const bonusStrings: Dictionary<typeof ptBR> = {
  key: 'fusion.stage.bonus',
  'pt-BR': ptBR,
  en,
};

export function titleOf({ name, level, legend }: Creature, words: Wording): string {
  const t = words.of(bonusStrings);
  return legend ? t.legend(name) : t.title(name, level);
}

/** A bonus in words: the name of its power, then a sentence for each thing that it does. */
export interface BonusWords {
  power: string;
  effect: string;
  charging: string;
  scoring: string;
  /** All of the above, as one paragraph. */
  text: string;
}

export function describeBonus(
  bonus: Bonus & { readonly food?: Element },
  words: Wording,
): BonusWords {
  const t = words.of(bonusStrings);
  const food = words.of(strings).elements[bonus.food ?? bonus.element];
  const power = words.of(motion).powers[bonus.element];
  const effect = t.effects[bonus.element](bonus.reach);
  const charging = t.charging(bonus.capacity, food) + (bonus.startsFull ? ` ${t.startsFull}` : '');
  const scoring = t.scoring(bonus.percent, food);
  return { power, effect, charging, scoring, text: `${power}: ${effect} ${charging} ${scoring}` };
}
