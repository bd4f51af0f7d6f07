import { html } from 'lit';
import type { Choices } from '../../../party/partners/protocol.ts';
import type { Result } from '../../../party/platform/rules/result.ts';
import { define } from '../../core/define.ts';
import { field, Resource, toggle } from '../kit/index.ts';
import { PartnerSection } from './section.ts';

type Group = 'games' | 'features';
type Switch = keyof Choices['games'] | keyof Choices['features'];

const LINKS = ['termsUrl', 'privacyUrl'] as const;

/** Which games and features a partner has, and its legal pages. */
export class Switches extends PartnerSection {
  readonly #sheet = new Resource<{ revision: number; effective: Choices }>(this, () =>
    this.path('settings'),
  );

  protected renderPage(): unknown {
    return this.#sheet.render(
      ({ effective }) =>
        html`<div class="grid pair">
          <div class="stack">${this.#group('games', effective)}${this.#legal(effective)}</div>
          ${this.#group('features', effective)}
        </div>`,
    );
  }

  #group(group: Group, choices: Choices): unknown {
    const switches = Object.entries(choices[group]) as [Switch, boolean][];
    return html`<section class="card stack">
      <h2>${this.t[group]}</h2>
      <ul class="lines">
        ${switches.map(([which, isOn]) => {
          const { name, hint } = this.t.switches[which];
          return html`<li>
            ${toggle(name, isOn, (to) => this.#flip(group, which, to), { hint })}
          </li>`;
        })}
      </ul>
    </section>`;
  }

  #legal({ consent }: Choices): unknown {
    const { t } = this;
    const edit = html`<button class="button" @click=${() => this.#editLinks(consent)}>
      ${t.editLinks}
    </button>`;
    return html`<section class="card stack">
      ${this.subheading(t.legal, t.legalLead, edit)}
      <ul class="lines">
        ${LINKS.map((link) => {
          const href = consent[link];
          return html`<li>
            <h3>${t[link]}</h3>
            ${
              href
                ? html`<a class="check" href=${href} target="_blank" rel="noreferrer">${href}</a>`
                : html`<p class="muted">${t.samplePage}</p>`
            }
          </li>`;
        })}
      </ul>
    </section>`;
  }

  #patch(patch: object, reason?: string): Promise<Result<object>> {
    return this.save('PATCH', 'settings', { revision: this.#sheet.value?.revision, reason, patch });
  }

  #flip(group: Group, which: Switch, isOn: boolean): void {
    const { t } = this;
    const action = (isOn ? t.turnOn : t.turnOff)(t.switches[which].name);
    void this.ask({
      title: action,
      text: which === 'pix' && !this.isOperator ? t.pixText : t.switchText,
      action,
      isDangerous: !isOn,
      done: this.kit.saved,
      run: ({ reason }) => this.#patch({ [group]: { [which]: isOn } }, reason),
    });
  }

  #editLinks(consent: Choices['consent']): void {
    const { t, kit } = this;
    const input = (link: (typeof LINKS)[number]): unknown =>
      html`<input
        name=${link}
        type="url"
        pattern="https://.+"
        maxlength="500"
        .value=${consent[link] ?? ''}
      />`;
    void this.ask({
      title: t.legal,
      fields: () => LINKS.map((link) => field(t[link], input(link), t.linkHint)),
      action: kit.save,
      done: kit.saved,
      run: ({ reason, values }) => {
        const links = LINKS.map((link) => [link, (values[link] ?? '') || null] as const);
        return this.#patch({ consent: Object.fromEntries(links) }, reason);
      },
    });
  }
}

define('admin-partner-switches', Switches);
