import { html, nothing, type TemplateResult } from 'lit';
import type { Creature } from '../../../party/fusion/rules/dragon/creatures.ts';
import { icon } from '../../core/icons.ts';
import '../dragon/dragon.ts';
import { rarityNames } from '../dragon/rarity.ts';
import { pictureOf } from '../goods/pictures.ts';
import type { EvolveWords } from './strings.ts';
import type { Subject } from './subject.ts';

const CHEVRONS = 'M5 5l7 7-7 7M13 5l7 7-7 7';

function pedestal(creature: Creature, caption: string, words: EvolveWords): TemplateResult {
  const { id, name, level, legend, rarity, power } = creature;
  const { t } = words;
  return html`<div class="pedestal" data-rarity=${rarity}>
    <span class="visually-hidden">${caption}</span>
    <div class="stand">
      <fusion-dragon class=${level < 3 ? 'young' : ''} .creature=${id}></fusion-dragon>
    </div>
    <b class="name">${name}</b>
    <span class="grade">
      ${legend ? '' : `${t.level(level)} · `}${words.of(rarityNames)[rarity]}
    </span>
    <span class="might">${t.power} ${words.number(power)}</span>
  </div>`;
}

const heap = (asset: string, { t }: EvolveWords): TemplateResult =>
  html`<div class="pedestal" data-rarity="common">
    <div class="stand heap">${[0, 1, 2].map(() => pictureOf(asset))}</div>
    <b class="name">${t.fragments}</b>
  </div>`;

export const gainOf = (into: Creature, from?: Creature): number => into.power - (from?.power ?? 0);

/** Before and after, with the power that lies between them. */
export function altar({ asset, from, into }: Subject, words: EvolveWords): TemplateResult {
  const { t } = words;
  return html`<div class="altar">
    ${from ? pedestal(from, into ? t.before : '', words) : heap(asset, words)}
    ${
      into
        ? html`<p class="gain">
              ${icon(CHEVRONS)}<b>${t.gain(words.number(gainOf(into, from)))}</b>${t.power}
            </p>
            ${pedestal(into, t.after, words)}`
        : nothing
    }
  </div>`;
}
