import { html, nothing, type TemplateResult } from 'lit';
import type { Creature } from '../../../party/fusion/rules/dragon/creatures.ts';
import type { Dictionary, Wording } from '../../core/locale.ts';
import { lockEmblem } from '../art/emblems.ts';
import './portrait.ts';
import { rarityNames, rarityPips } from './rarity.ts';

export { creatureCardStyles } from './card.styles.ts';

/** How a creature stands with the player. */
export interface Marks {
  isMissing?: boolean;
  isNew?: boolean;
  isActive?: boolean;
  /** How many are held. It shows from two. */
  count?: number;
}

export const markNames: Dictionary<Record<'missing' | 'new' | 'active', string>> = {
  key: 'fusion.dragon.marks',
  'pt-BR': { missing: 'Não descoberto', new: 'Novo', active: 'Ativo' },
  en: { missing: 'Undiscovered', new: 'New', active: 'Active' },
};

export const numberOf = ({ number }: Creature): string => String(number).padStart(2, '0');

/** A card in its rarity's colour, as wide as its place. It needs `creatureCardStyles`. */
export function creatureCard(
  creature: Creature,
  words: Wording,
  { isMissing = false, isNew, isActive, count = 0 }: Marks = {},
): TemplateResult {
  const { id, name, rarity } = creature;
  const t = words.of(markNames);
  return html`<span class="creature ${isMissing ? 'missing' : ''}" data-rarity=${rarity}>
    <span class="creature-face">
      <fusion-portrait .creature=${id} .silhouette=${isMissing}></fusion-portrait>
      <span class="creature-number">${numberOf(creature)}</span>
      <span class="creature-name">${name}</span>
      ${rarityPips(rarity)}
      <span class="visually-hidden"
        >${words.of(rarityNames)[rarity]} ${isMissing ? t.missing : ''}</span
      >
      ${isMissing ? lockEmblem() : nothing}
      ${count > 1 ? html`<span class="creature-count">×${count}</span>` : nothing}
      ${isNew ? html`<span class="creature-mark new">${t.new}</span>` : nothing}
      ${isActive ? html`<span class="creature-mark active">${t.active}</span>` : nothing}
    </span>
  </span>`;
}
