import { html, nothing, type TemplateResult } from 'lit';
import {
  CREATURES,
  previousOf,
  type Creature,
} from '../../../party/fusion/rules/dragon/creatures.ts';
import { ELEMENTS, type Element } from '../../../party/fusion/rules/piece.ts';
import { icon } from '../art/drawing.ts';
import { lockEmblem } from '../art/emblems.ts';
import { gemArt } from '../art/gems.ts';
import { creatureCard, markNames } from '../dragon/card.ts';
import { rarityTag } from '../dragon/rarity.ts';
import { strings as gameStrings } from '../strings.ts';
import { destinationOf, marksOf, tallyOf, type Album } from './album.ts';
import type { CollectionWords } from './strings.ts';

const PER_LINE = CREATURES.length / ELEMENTS.length;

/** What both views are drawn from. */
export interface Browsing {
  album: Album;
  words: CollectionWords;
  /** Whether a creature passes the filters. */
  isWanted: (creature: Creature) => boolean;
  open: (creature: Creature) => void;
  /** How many creatures to lay out, from the first. */
  limit: number;
}

export const cardButton = (creature: Creature, { album, words, open }: Browsing): TemplateResult =>
  html`<button class="pick" data-creature=${creature.id} @click=${() => open(creature)}>
    ${creatureCard(creature, words, marksOf(creature, album))}
  </button>`;

function legendBanner(
  legend: Creature,
  { album, words, isWanted, open }: Browsing,
): TemplateResult {
  const { t } = words;
  const { isMissing = false, isNew, isActive } = marksOf(legend, album);
  const way = destinationOf(legend, album);
  const need =
    way.page === 'map'
      ? t.locked(way.properties.stage)
      : t.unlocked(previousOf(legend)?.name ?? '');
  return html`<button
    class="legend ${isMissing ? 'missing' : ''}"
    data-creature=${legend.id}
    ?inert=${!isWanted(legend)}
    @click=${() => open(legend)}
  >
    <fusion-portrait .creature=${legend.id} .silhouette=${isMissing}></fusion-portrait>
    <span class="grow">
      <b>${legend.name}</b> ${rarityTag(legend.rarity, words)}
      <small>${isMissing ? need : isActive ? words.of(markNames).active : t.yours}</small>
    </span>
    ${isMissing ? lockEmblem() : nothing}
    ${isNew ? html`<span class="creature-mark">${words.of(markNames).new}</span>` : nothing}
  </button>`;
}

function line(element: Element, browsing: Browsing): TemplateResult {
  const { album, words, isWanted } = browsing;
  const isKin = (creature: Creature): boolean => creature.element === element;
  const kin = CREATURES.filter(isKin);
  return html`<section class="line" data-element=${element}>
    <h3>
      ${icon(gemArt(element))}<span class="grow">${words.of(gameStrings).elements[element]}</span>
      ${tallyOf(album, isKin).join('/')}
    </h3>
    <ol>
      ${kin
        .filter(({ legend }) => !legend)
        .map(
          (creature) =>
            html`<li ?inert=${!isWanted(creature)}>
              <span>${words.t.level(creature.level)}</span>${cardButton(creature, browsing)}
            </li>`,
        )}
    </ol>
    ${kin.filter(({ legend }) => legend).map((legend) => legendBanner(legend, browsing))}
  </section>`;
}

/** A filter fades the others where they stand, so that no line moves or loses a link. */
export const linesView = (browsing: Browsing): TemplateResult =>
  html`<div class="lines">
    ${ELEMENTS.slice(0, browsing.limit / PER_LINE).map((element) => line(element, browsing))}
  </div>`;
