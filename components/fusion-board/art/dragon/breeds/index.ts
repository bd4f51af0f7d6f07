import type { Element } from '../../../../../party/fusion/rules/piece.ts';
import type { Breed } from '../breed.ts';
import { air } from './air.ts';
import { earth } from './earth.ts';
import { fire } from './fire.ts';
import { light } from './light.ts';
import { shadow } from './shadow.ts';
import { water } from './water.ts';

export const BREEDS: Record<Element, Breed> = { fire, water, earth, air, light, shadow };
