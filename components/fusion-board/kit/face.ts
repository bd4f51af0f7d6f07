import { html, nothing, type TemplateResult } from 'lit';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import type { Booster } from '../../../party/fusion/rules/intent.ts';
import { timeLeft } from '../countdown.ts';
import { nameOf, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import type { KitWords } from './purse.ts';

/** How a booster stands at this instant. */
export interface Face {
  booster: Booster;
  stock: number;
  cost: Goods;
  /** A cooldown, or a Turbo that is running. */
  timer?: { type: 'cooling' | 'running'; leftMs: number; totalMs: number };
}

const SECOND_MS = 1000;

/** It steps once a second: a smooth sweep would repaint every frame of a ten-minute Turbo. */
function ring({ leftMs, totalMs }: NonNullable<Face['timer']>): TemplateResult {
  const left = Math.min(1, leftMs / totalMs);
  return html`<svg class="ring" viewBox="0 0 20 20" aria-hidden="true">
    <circle class="track" cx="10" cy="10" r="9"></circle>
    <circle cx="10" cy="10" r="9" pathLength="1" .style=${`--left: ${left}`}></circle>
  </svg>`;
}

function badge({ stock, cost, timer }: Face, words: KitWords): TemplateResult {
  const { t } = words;
  if (timer?.type === 'running') {
    return html`<span class="badge time">
      <span class="visually-hidden">${t.turboOn}</span> ${timeLeft(timer.leftMs)}
    </span>`;
  }
  if (stock === 0) {
    return html`<span class="badge cost">
      <span class="visually-hidden">${t.costs}</span> ${price(cost, words)}
    </span>`;
  }
  return html`<span class="badge stock" aria-hidden="true">${stock > 99 ? '99+' : stock}</span>
    <span class="visually-hidden">${t.held(stock)}</span>`;
}

function wait({ timer }: Face, { t }: KitWords): TemplateResult | typeof nothing {
  if (timer?.type !== 'cooling') return nothing;
  const seconds = Math.ceil(timer.leftMs / SECOND_MS);
  return html`<b class="seconds" aria-hidden="true">${seconds}</b>
    <span class="visually-hidden">${t.readyIn(seconds)}</span>`;
}

/** The inside of a booster's button. Its name comes first, to be read first. */
export const boosterFace = (face: Face, words: KitWords): TemplateResult =>
  html`<span class="name">${nameOf(face.booster, words)}</span>
    <span class="plaque medal">
      ${pictureOf(face.booster)} ${face.timer ? ring(face.timer) : nothing} ${badge(face, words)}
      ${wait(face, words)}
    </span>`;
