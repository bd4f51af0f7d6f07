import { html, nothing, type TemplateResult } from 'lit';
import type { GameElement } from '../../core/game-element.ts';
import type { Dictionary } from '../../core/locale.ts';

export type LegalPage = 'terms' | 'privacy';

export const names: Dictionary<Record<LegalPage | 'newTab', string>> = {
  key: 'account.consent.legalLinks',
  'pt-BR': {
    terms: 'Termos de uso',
    privacy: 'Política de privacidade',
    newTab: 'abre em nova aba',
  },
  en: { terms: 'Terms of use', privacy: 'Privacy policy', newTab: 'opens in a new tab' },
};

/** A link to one of the partner's legal pages. The server redirects it, so it needs no session. */
function legalLink(game: GameElement, page: LegalPage): TemplateResult {
  const { client, wording } = game;
  const t = wording.of(names);
  return html`<a
    href=${client.urlOf(`/api/legal/${encodeURIComponent(client.partner)}/${page}`) ?? nothing}
    target="_blank"
    rel="noopener noreferrer"
    aria-label="${t[page]} (${t.newTab})"
    @click=${() => game.emit('vira-analytics', { name: 'privacy_link_open', page })}
    >${t[page]}</a
  >`;
}

/** Both links, for a parent to lay out. */
export const legalLinks = (game: GameElement): TemplateResult =>
  html`${legalLink(game, 'terms')}${legalLink(game, 'privacy')}`;
