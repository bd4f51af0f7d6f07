import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../core/define.ts';
import { field, options, valueOf } from '../kit/index.ts';
import { PartnerSection } from './section.ts';

const LANGUAGES = { 'pt-BR': 'Português', en: 'English' };

/** The two lines that put a game on the partner's page. */
export class Snippet extends PartnerSection {
  @state() private tag = 'penalty-arena';
  @state() private gameLanguage = 'pt-BR';

  get #text(): string {
    const { tag, gameLanguage, partner, api } = this;
    const lang = gameLanguage === 'pt-BR' ? '' : ` lang="${gameLanguage}"`;
    const script = `<script type="module" src="${api.origin}/embed.js"></script>`;
    return `${script}\n<${tag} partner="${partner}"${lang}></${tag}>`;
  }

  protected renderPage(): unknown {
    const { t } = this;
    const games = {
      'penalty-arena': t.switches.arena.name,
      'fusion-board': t.switches.fusion.name,
      'jogadas-machine': t.switches.jogadas.name,
    };
    return html`<section class="card stack">
      ${this.subheading(t.snippet, t.snippetLead)}
      <div class="grid">
        ${field(
          t.game,
          html`<select @change=${(event: Event) => (this.tag = valueOf(event))}>
            ${options(games, this.tag)}
          </select>`,
        )}
        ${field(
          t.language,
          html`<select @change=${(event: Event) => (this.gameLanguage = valueOf(event))}>
            ${options(LANGUAGES, this.gameLanguage)}
          </select>`,
        )}
      </div>
      <admin-copy .text=${this.#text}></admin-copy>
    </section>`;
  }
}

define('admin-partner-snippet', Snippet);
