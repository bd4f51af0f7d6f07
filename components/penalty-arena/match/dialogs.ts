import { html, type TemplateResult } from 'lit';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { fire } from '../../core/events.ts';
import type { ArenaStrings } from '../strings.ts';

export type MatchDialog = 'log' | 'resign';

type Template = (
  text: ArenaStrings,
  view: MatchView,
  open: (dialog?: MatchDialog) => void,
  match: Element,
) => TemplateResult;

export const dialogs: Record<MatchDialog, Template> = {
  log: (text, view, open) => html`
    <vira-dialog heading=${text.log} closable @close=${() => open()}>
      <arena-log .view=${view} @ask-to-resign=${() => open('resign')}></arena-log>
    </vira-dialog>
  `,
  resign: (text, _, open, match) => html`
    <vira-dialog heading=${text.resignQuestion} closable @close=${() => open()}>
      <p>${text.resignWarning}</p>
      <button class="button primary" data-focus @click=${() => open()}>${text.keepPlaying}</button>
      <button class="button" @click=${() => fire(match, 'resign')}>${text.resign}</button>
    </vira-dialog>
  `,
};
