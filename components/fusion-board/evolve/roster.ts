import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { RARITIES, type Rarity } from '../../../party/fusion/rules/dragon/creatures.ts';
import { readyRecipe, type Means } from '../../../party/fusion/rules/dragon/evolution.ts';
import { icon } from '../../core/icons.ts';
import { creatureCard } from '../dragon/card.ts';
import { rarityNames } from '../dragon/rarity.ts';
import { nameOf } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { segments } from '../segments.ts';
import type { EvolveWords } from './strings.ts';
import { subjectsOf, type Subject } from './subject.ts';

const UP = 'M12 19V6M6 11l6-6 6 6';

interface Roster {
  means: Means;
  active: string | undefined;
  chosen: string;
  rarity: Rarity | 'all';
  choose: (asset: string) => void;
  filter: (rarity: Rarity | 'all') => void;
}

function card({ asset, from, into }: Subject, it: Roster, words: EvolveWords): TemplateResult {
  const count = it.means.held(asset);
  const face = from
    ? creatureCard(from, words, { count, isActive: asset === it.active })
    : html`<span class="shards">
        ${pictureOf(asset)}<span class="visually-hidden">${nameOf(asset, words)}</span>
        ×${words.number(count)}
      </span>`;
  const mark = html`<span class="ready">
    ${icon(UP)}<span class="visually-hidden">${words.t.ready}</span>
  </span>`;
  return html`<button
    class="pick"
    data-asset=${asset}
    aria-pressed=${asset === it.chosen}
    @click=${() => it.choose(asset)}
  >
    ${face}${into && readyRecipe(into, it.means) ? mark : nothing}
  </button>`;
}

/** The player's dragons and fragments to pick from, by rarity. */
export function roster(it: Roster, words: EvolveWords): TemplateResult {
  const { t } = words;
  const shown = subjectsOf(it.means).filter(({ face }) => [face.rarity, 'all'].includes(it.rarity));
  const rarities = RARITIES.map((rarity) => [rarity, words.of(rarityNames)[rarity]] as const);
  return html`<section class="roster shelf" aria-label=${t.yours}>
    ${segments({
      label: t.rarity,
      options: [['all', t.all], ...rarities],
      value: it.rarity,
      change: it.filter,
    })}
    <div class="picks">
      ${repeat(
        shown,
        ({ asset }) => asset,
        (subject) => card(subject, it, words),
      )}
      ${shown.length === 0 ? html`<p class="sentence">${t.noneOfRarity}</p>` : nothing}
    </div>
  </section>`;
}
