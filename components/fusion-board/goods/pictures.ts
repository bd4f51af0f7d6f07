import { svg, type TemplateResult } from 'lit';
import {
  backArrowArt,
  bulbArt,
  crossedArrowsArt,
  flaskArt,
  heartArt,
  rocketArt,
} from '../art/boosters.ts';
import { boltArt, coinArt, giftArt, jewelArt, prizeStarArt } from '../art/currencies.ts';
import type { Art } from '../art/drawing.ts';
import { fetched } from '../art/fetched.ts';
import { picture } from '../art/solid.ts';

const DRAWINGS = new Map<string, Art>([
  ['gold', coinArt],
  ['gems', jewelArt],
  ['energy', boltArt],
  ['star', prizeStarArt],
  ['revive', heartArt],
  ['shuffle', crossedArrowsArt],
  ['remix', flaskArt],
  ['undo', backArrowArt],
  ['hint', bulbArt],
  ['turbo', rocketArt],
]);

const FIND = /^(egg-|fragment-|dragon-|legend-|season-|hourglass$)/;
const finds = fetched(() => import('./finds.ts'));

/** Any asset, or a star. One with no drawing of its own is shown as a gift. */
export const pictureOf = (asset: string): TemplateResult =>
  FIND.test(asset)
    ? picture(svg`${finds(({ findArt }) => findArt(asset) ?? giftArt, giftArt)}`)
    : picture(DRAWINGS.get(asset) ?? giftArt);
