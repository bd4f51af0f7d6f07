import { html, type TemplateResult } from 'lit';
import { fire } from '../../core/events.ts';
import type { ArenaStrings } from '../strings.ts';
import { fetchPart } from './fetch-part.ts';

export interface MatchDialog {
  heading: string;
  /** Without one, the dialog holds the log of kicks. */
  body?: TemplateResult;
}

export const dialogs = {
  resign: (text: ArenaStrings, match: Element, close: () => void): MatchDialog => ({
    heading: text.resignQuestion,
    body: html`
      <p>${text.resignWarning}</p>
      <button class="button primary" part="button primary-button" data-focus @click=${close}>
        ${text.keepPlaying}
      </button>
      <button class="button" part="button" @click=${() => fire(match, 'resign')}>
        ${text.resign}
      </button>
    `,
  }),
  share(text: ArenaStrings, link = ''): MatchDialog {
    fetchPart(() => import('../watch/share.ts'));
    return { heading: text.share, body: html`<arena-share .link=${link}></arena-share>` };
  },
};
