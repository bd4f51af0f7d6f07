import { EGGS, type EggId } from '../../../party/fusion/rules/hatch/egg.ts';
import type { HatchSummary } from '../../../party/fusion/rules/hatch/state.ts';

export const heldEggs = ({ eggInventory }: HatchSummary): EggId[] =>
  EGGS.filter((egg) => eggInventory[egg]);
