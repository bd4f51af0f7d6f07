import { html, type TemplateResult } from 'lit';
import { RARITIES } from '../../../party/fusion/rules/dragon/creatures.ts';
import { ELEMENTS, type Element } from '../../../party/fusion/rules/piece.ts';
import { icon } from '../art/drawing.ts';
import { gemArt } from '../art/gems.ts';
import { rarityNames } from '../dragon/rarity.ts';
import { strings as gameStrings } from '../strings.ts';
import { tallyOf, type Prefs } from './album.ts';
import type { Browsing } from './lines.ts';

type Tab = Prefs['rarity'];

export const rarityTabs = (
  { album, words }: Browsing,
  chosen: Tab,
  choose: (rarity: Tab) => void,
): TemplateResult =>
  html`<div class="rarities" role="group" aria-label=${words.t.rarity}>
    ${(['all', ...RARITIES] as const).map(
      (rarity) =>
        html`<button
          data-rarity=${rarity}
          aria-pressed=${rarity === chosen}
          @click=${() => choose(rarity)}
        >
          ${rarity === 'all' ? words.t.all : words.of(rarityNames)[rarity]}
          <small
            >${tallyOf(album, (it) => rarity === 'all' || it.rarity === rarity).join('/')}</small
          >
        </button>`,
    )}
  </div>`;

/** Each element's progress. A tap shows that element alone, and a second tap shows them all. */
export const elementCounters = (
  { album, words }: Browsing,
  chosen: Element | undefined,
  choose: (element?: Element) => void,
): TemplateResult =>
  html`<div class="counters">
    ${ELEMENTS.map(
      (element) =>
        html`<button
          aria-pressed=${element === chosen}
          @click=${() => choose(element === chosen ? undefined : element)}
        >
          ${icon(gemArt(element))}
          <span class="visually-hidden">${words.of(gameStrings).elements[element]}</span>
          ${tallyOf(album, (it) => it.element === element).join('/')}
        </button>`,
    )}
  </div>`;
