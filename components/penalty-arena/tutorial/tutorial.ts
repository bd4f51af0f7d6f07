import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import type { KeyValue } from '../../client/transport.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { isYourMove, peekedKick } from '../match/standpoint.ts';
import { TAUGHT } from './first-match.ts';
import { STRINGS } from './strings.ts';
import { styles } from './tutorial.styles.ts';

/** A player makes one move a turn, so each of the first four turns has a tip. */
const TIPS = 4;

function tipFor(view: MatchView): 'kick' | 'defend' | 'count' | 'clock' | undefined {
  // A mark would lie over the card that Visão Noturna has turned up.
  if (!isYourMove(view) || peekedKick(view)) return undefined;
  if (view.turn <= 2) return view.phase === 'kick' ? 'kick' : 'defend';
  return view.turn === 3 ? 'count' : 'clock';
}

/** Coach marks over the pitch. Playing is what turns their page, and only "skip" takes a press. */
export class ArenaTutorial extends InnerElement {
  static override styles = [baseStyles, styles];

  @property({ attribute: false }) view: MatchView | undefined;
  @property({ attribute: false }) store: KeyValue | undefined;

  /** A live region is only read out when it changes, so its first words come a frame after it. */
  @state() private isHeard = false;

  readonly #locale = new Locale(this, STRINGS);

  protected override willUpdate(): void {
    if (this.view && this.view.turn > TIPS) this.store?.set(TAUGHT, 'finished');
  }

  protected override firstUpdated(): void {
    requestAnimationFrame(() => (this.isHeard = true));
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { t } = this.#locale;
    const isDue = view && this.isHeard && this.store?.get(TAUGHT) === undefined;
    const tip = isDue ? tipFor(view) : undefined;
    const [title, detail] = tip ? t[tip] : [];
    const step = t.step(view?.turn ?? 1, TIPS);
    return html`
      <p class="visually-hidden" aria-live="polite">${tip && `${step}. ${title}. ${detail}`}</p>
      ${
        tip
          ? html`<div class="mark ${tip}" role="group" aria-label=${t.name}>
              <p aria-hidden="true"><small>${step}</small><b>${title}</b>${detail}</p>
              <button @click=${this.#skip}>${t.skip}</button>
            </div>`
          : nothing
      }
    `;
  }

  #skip(): void {
    this.store?.set(TAUGHT, 'skipped');
    this.requestUpdate();
  }
}

define('arena-tutorial', ArenaTutorial);
