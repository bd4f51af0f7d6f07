import type { Table } from '../../../boxes/rules/table.ts';
import type { Element } from '../piece.ts';

export const EGGS = ['egg-common', 'egg-rare', 'egg-epic'] as const;

export type EggId = (typeof EGGS)[number];

export interface EggType {
  readonly minutes: number;
  /** A `*` in an asset stands for any element, each as likely as the next. */
  readonly drops: Table;
}

export const isCreature = (asset: string): boolean => /^(dragon|legend)-/.test(asset);

export const ofElement = (asset: string, element: Element): string => asset.replace('*', element);

/** The table that an egg is drawn from and shown with. A player's first holds its first creature. */
export const dropsOf = ({ drops }: EggType, isFirst: boolean): Table =>
  isFirst ? drops.filter(({ asset }) => isCreature(asset)).slice(0, 1) : drops;
