import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../core/define.ts';
import { field, options, valueOf } from '../kit/index.ts';
import { PartnerSection } from './section.ts';

const LANGUAGES = { 'pt-BR': 'Português', en: 'English' };

const FRAMES: Record<string, string> = {
  'penalty-arena': 'arena',
  'fusion-board': 'fusion',
  'jogadas-machine': 'jogadas',
};

/** What puts a game on the partner's page: a script and a tag, or an iframe. */
export class Snippet extends PartnerSection {
  @state() private tag = 'penalty-arena';
  @state() private gameLanguage = 'pt-BR';
  @state() private form = 'script';

  #frame(title: string): string {
    const { tag, gameLanguage, partner, api } = this;
    const lang = gameLanguage === 'pt-BR' ? '' : `&amp;lang=${gameLanguage}`;
    const height = tag === 'jogadas-machine' ? 1140 : 720;
    const src = `${api.origin}/frame/${FRAMES[tag] ?? ''}/?partner=${partner}${lang}`;
    return `<iframe src="${src}"\n  title="${title}" width="100%" height="${height}" frameborder="0" loading="lazy"\n  allow="clipboard-write; web-share" referrerpolicy="no-referrer-when-downgrade"></iframe>`;
  }

  get #script(): string {
    const { tag, gameLanguage, partner, api } = this;
    const lang = gameLanguage === 'pt-BR' ? '' : ` lang="${gameLanguage}"`;
    const script = `<script type="module" src="${api.origin}/embed.js"></script>`;
    return `${script}\n<${tag} partner="${partner}"${lang}></${tag}>`;
  }

  protected renderPage(): unknown {
    const { t } = this;
    const games: Record<string, string> = {
      'penalty-arena': t.switches.arena.name,
      'fusion-board': t.switches.fusion.name,
      'jogadas-machine': t.switches.jogadas.name,
    };
    const text = this.form === 'frame' ? this.#frame(games[this.tag] ?? '') : this.#script;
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
        ${field(
          t.snippetForm,
          html`<select name="form" @change=${(event: Event) => (this.form = valueOf(event))}>
            ${options(t.snippetForms, this.form)}
          </select>`,
        )}
      </div>
      <admin-copy .text=${text}></admin-copy>
    </section>`;
  }
}

define('admin-partner-snippet', Snippet);
