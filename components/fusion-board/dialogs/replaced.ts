import { html, type TemplateResult } from 'lit';
import '../../core/dialog.ts';
import type { Words } from '../goals.ts';

export const replacedDialog = ({ t }: Words, takeBack: () => void): TemplateResult =>
  html`<vira-dialog class="own" heading=${t.replaced}>
    <fusion-dragon class="portrait" element="air" level="2"></fusion-dragon>
    <p class="sentence">${t.replacedHint}</p>
    <button class="button primary" data-focus @click=${takeBack}>${t.playHere}</button>
  </vira-dialog>`;
