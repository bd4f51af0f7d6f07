import { html, nothing, type TemplateResult } from 'lit';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import { chest } from '../art/chest.ts';
import { pictureOf } from './pictures.ts';

const SPRAY = 14;

/** What bursts out of an open chest: its own goods, fanned from left to right. */
function spray(goods: Goods): TemplateResult[] {
  const assets = Object.keys(goods);
  return Array.from({ length: SPRAY }, (_, i) => {
    const across = (((i * 5) % SPRAY) / (SPRAY - 1)) * 2 - 1;
    const path = `--x: ${across * 130}px; --y: ${-70 - (i % 3) * 16}px; --delay: ${i * 35}ms`;
    return html`<i .style=${path}>${pictureOf(assets[i % assets.length] ?? 'gold')}</i>`;
  });
}

/** A chest on show, which bursts with what it has just `paid`. It needs `burstStyles`. */
export function chestBurst(
  tier: Parameters<typeof chest>[0],
  pose: 'locked' | 'ready' | 'shaking' | 'claimed',
  paid?: Goods,
): TemplateResult {
  return html`<div class="showcase ${paid ? 'open' : pose}">
    <div class="rays"></div>
    <div class="chest">${chest(tier, !!paid || pose === 'claimed')}</div>
    ${paid ? spray(paid) : nothing}
  </div>`;
}
