import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type {
  Campaign,
  RouteChest,
  StageCard,
} from '../../../party/fusion/rules/campaign/campaign.ts';
import { chestStatus, type Lock } from '../../../party/fusion/rules/campaign/lock.ts';
import { MAX_STARS, starsOf } from '../../../party/fusion/rules/campaign/progress.ts';
import type { FusionState } from '../../../party/fusion/rules/campaign/state.ts';
import type { Point } from '../../core/art/geometry.ts';
import { chest } from '../art/chest.ts';
import { icon } from '../art/drawing.ts';
import { lockArt, starArt, tickArt } from '../art/props.ts';
import '../dragon/boss.ts';
import { guardian } from '../dragon/guardian.ts';
import { gateArt } from './gate.ts';
import { explain, isFinale, missingFor } from './requirements.ts';
import type { Route } from './route.ts';
import type { InSight } from './sight.ts';
import type { MapWords } from './strings.ts';

/** A player's place in the campaign, and what a tap on the map does. */
export interface Journey {
  campaign: Campaign;
  state: FusionState;
  /** The id of the active creature. */
  dragon: string | undefined;
  words: MapWords;
  select: (stage: number) => void;
  inspect: (chest: RouteChest) => void;
}

/** Further than this from the centre, there is room only on the inner side of a node. */
const VERGE = 100;
/** How far what stands at a stage reaches, up and down the map. */
const NODE_REACH = 110;
const BOSS_HEIGHT = 180;

const at = ([x, y]: Point): string => `--x:${x};--y:${y}`;

export const starIcon = (isEarned = true): TemplateResult => icon(starArt(isEarned));

const tally = (lock: Lock | undefined): TemplateResult | typeof nothing =>
  lock && lock.type !== 'previous'
    ? html`<span class="tally" aria-hidden="true">${starIcon()}${lock.held}/${lock.needed}</span>`
    : nothing;

function node(
  card: StageCard,
  [x, y]: Point,
  before: Point,
  isTabStop: boolean,
  journey: Journey,
): TemplateResult {
  const {
    campaign,
    state: { progress },
    words,
  } = journey;
  const { id, boss, starGate } = card;
  const { t } = words;
  const stars = starsOf(progress, id);
  const missing = missingFor(campaign, progress, card);
  const isLocked = missing.length > 0;
  const isCurrent = id === progress.currentStage;
  const gate = missing.find(({ type }) => type === 'stars');
  const name = [
    t.stage(id),
    boss && t.boss,
    isCurrent && t.current,
    isLocked ? t.locked : t.starsOf(stars, MAX_STARS),
    missing.map((lock) => explain(lock, words)).join(' '),
  ];
  const classes = { node: true, boss: !!boss, won: stars > 0, locked: isLocked };
  return html`<button
    class=${classMap(classes)}
    data-stage=${id}
    tabindex=${isTabStop ? 0 : -1}
    aria-current=${isCurrent ? 'step' : nothing}
    .style=${at([x, y])}
    @click=${() => journey.select(id)}
  >
    <span class="visually-hidden">${name.filter(Boolean).join('. ')}</span>
    ${
      starGate > 0
        ? html`<span class="gate" .style=${at([(before[0] - x) * 0.45, 0])}
            >${gateArt(!gate)}${tally(gate)}</span
          >`
        : nothing
    }
    ${boss && html`<fusion-boss-figure .boss=${boss.id} ?great=${isFinale(campaign, id)} .mood=${stars > 0 ? 'defeated' : 'calm'}></fusion-boss-figure>`}
    <span class="disc" aria-hidden="true">${id}</span>
    ${isLocked ? html`<span class="padlock">${icon(lockArt)}</span>` : nothing}
    ${stars > 0 ? html`<span class="earned">${[1, 2, 3].map((star) => starIcon(star <= stars))}</span>` : nothing}
    ${tally(missing.find(({ type }) => type === 'realm'))}
  </button>`;
}

/** A route chest as a button. `place` puts it on the road, where the arrow keys reach it. */
export function chestButton(prize: RouteChest, journey: Journey, place?: Point): TemplateResult {
  const { t } = journey.words;
  const status = chestStatus(prize, journey.state);
  const caption = {
    locked: html`${icon(lockArt)}${t.stage(prize.stage)}`,
    ready: t.chest.ready,
    claimed: html`${icon(tickArt)}${t.chest.status.claimed}`,
  };
  return html`<button
    class="prize ${status}"
    tabindex=${place ? -1 : 0}
    aria-label="${t.chest.name(prize.stage)}. ${t.chest.status[status]}"
    .style=${place ? at(place) : ''}
    @click=${() => journey.inspect(prize)}
  >
    <span class="box">${chest(prize.tier, status === 'claimed')}</span>
    <span class="caption">${caption[status]}</span>
  </button>`;
}

/** What stands on a world's road, in the order in which it is met. */
export function roadside(
  cards: StageCard[],
  route: Route,
  tabStop: number,
  inSight: InSight,
  journey: Journey,
): (TemplateResult | typeof nothing)[] {
  const { stops, start, end } = route;
  return cards.map((card, index) => {
    const [x, y] = stops[index] ?? start;
    if (!inSight(y - (card.boss ? BOSS_HEIGHT : NODE_REACH), y + NODE_REACH)) return nothing;
    const [nextX] = stops[index + 1] ?? end;
    // The dragon waits where the road does not go, and the chest across from it.
    const side = Math.abs(x) > VERGE ? -Math.sign(x) : Math.sign(x - nextX) || -1;
    const chestX = Math.abs(x) > VERGE / 2 ? -Math.sign(x) * 70 : -side * 112;
    const prize = journey.campaign.chests.find(({ stage }) => stage === card.id);
    const dragonAt = at([x + side * (card.boss ? 104 : 80), y - 16]);
    return html`<li>
      ${node(card, [x, y], stops[index - 1] ?? start, card.id === tabStop, journey)}
      ${prize && chestButton(prize, journey, [chestX, y + 8])}
      ${
        card.id === journey.state.progress.currentStage
          ? html`<span class="marker" .style=${`${dragonAt};--facing:${-side}`}
              >${guardian(card.id, 'calm', journey.dragon)}</span
            >`
          : nothing
      }
    </li>`;
  });
}
