import type { Element } from '../../../../../party/fusion/rules/piece.ts';
import type { Breed, Coat } from '../breed.ts';
import { air } from './air.ts';
import { earth } from './earth.ts';
import { fire } from './fire.ts';
import { light } from './light.ts';
import { shadow } from './shadow.ts';
import { water } from './water.ts';

/** Each element's parts, in its own colours or dyed in a legend's. */
export const BREEDS: Record<Element, (dyes?: Partial<Coat>) => Breed> = {
  fire,
  water,
  earth,
  air,
  light,
  shadow,
};
