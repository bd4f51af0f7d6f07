import { html, type TemplateResult } from 'lit';
import { icon } from '../../core/icons.ts';
import { choice, type Choice } from './choice.ts';
import type { ConsentStrings } from './strings.ts';

export const shield = html`<span class="emblem">
  ${icon('M12 2l9 3c0 9-3 14-9 17-6-3-9-8-9-17ZM8.5 11l2.5 3 4.5-5')}
</span>`;

export const adsChoice = (
  t: ConsentStrings,
  box: Pick<Choice, 'checked' | 'disabled' | 'change'>,
): TemplateResult =>
  choice({ id: 'ads', name: t.ads, detail: t.adsDetail, status: t.adsStatus(box.checked), ...box });

export const playerIdLine = (t: ConsentStrings, playerId: string): TemplateResult =>
  html`<p class="player centred">${t.playerId} <span class="selectable">${playerId}</span></p>`;
