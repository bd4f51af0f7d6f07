import { html, nothing, type TemplateResult } from 'lit';
import type { Reward, Track } from '../../../party/pass/rules/pass.ts';
import type { Offer } from '../../../party/pass/rules/progress.ts';
import type { PassView } from '../../../party/pass/rules/view.ts';
import { padlock, tick } from '../locker/picture.ts';
import type { Strings } from './strings.ts';

interface Tracks {
  pass: PassView;
  t: Strings;
  /** What claiming it would give this player. */
  worthOf: (offer: Offer) => Reward;
  nameOf: (reward: Reward) => string;
  pictureOf: (reward: Reward) => TemplateResult;
  claim: (offer: Offer) => void;
}

function tile(
  offer: Offer,
  { pass, t, worthOf, nameOf, pictureOf, claim }: Tracks,
): TemplateResult {
  const { status, track, tier } = offer;
  const reward = status === 'claimed' ? offer : worthOf(offer);
  const name = nameOf(reward);
  const face = html`${pictureOf(reward)}<span>${name}</span>`;
  if (status === 'claimable') {
    return html`<button class="tile ${track} claimable" @click=${() => claim(offer)}>
      <b class="tag">${t.claim}</b> ${face}
      <span class="visually-hidden">${`(${t.tier} ${tier})`}</span>
    </button>`;
  }
  const isLocked = track === 'paid' && !pass.isPaid;
  return html`<div
    class="tile ${track} ${status}"
    role="img"
    aria-label="${t.tracks[track]}: ${name}, ${t.statuses[status]}"
  >
    ${face}${status === 'claimed' ? html`<i class="mark done">${tick}</i>` : nothing}
    ${isLocked ? html`<i class="mark">${padlock}</i>` : nothing}
  </div>`;
}

/** Both tracks side by side, a column for each tier. */
export function tracks(given: Tracks): TemplateResult {
  const { pass, t } = given;
  const cell = (tier: number, track: Track): TemplateResult => {
    const offer = pass.offers.find((it) => it.tier === tier && it.track === track);
    return offer ? tile(offer, given) : html`<div></div>`;
  };
  const column = (tier: number): TemplateResult =>
    html`<li class=${tier <= pass.tier ? 'reached' : ''}>
      <p class="stop">
        <b><span class="visually-hidden">${t.tier}</span> ${tier}</b>
      </p>
      ${cell(tier, 'free')}${cell(tier, 'paid')}
    </li>`;
  return html`<div class="tracks">
    <div class="legend" aria-hidden="true">
      <b>${t.tracks.free}</b><b class="paid">${t.tracks.paid}</b>
    </div>
    <ol tabindex="0" aria-label=${t.tiers}>
      ${pass.thresholds.map((_, index) => column(index + 1))}
    </ol>
  </div>`;
}
