import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { VipCard } from '../../../party/arena/rules/cards.ts';
import type { BoxSummary } from '../../../party/boxes/protocol.ts';
import type { Odds, Reward } from '../../../party/boxes/rules/table.ts';
import { wordsOf } from '../../../party/catalogue/rules/item.ts';
import { VIP_EMBLEMS } from '../../core/art/emblems.ts';
import { scatter, sparkle } from '../../core/art/light.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import '../../core/mute-button.ts';
import { Sound, type Tone } from '../../core/sound.ts';
import { Timelines } from '../../core/timelines.ts';
import { coin } from '../coin.ts';
import { AccountScreen } from '../screen.ts';
import { boxesStyles } from './boxes.styles.ts';
import { chest } from './chest.ts';
import { FANFARE, knock } from './sounds.ts';
import { strings } from './strings.ts';

type Kind = BoxSummary['kinds'][number];

const KNOCKS = 3;
/** One shake of the chest in its styles. */
const KNOCK_SECONDS = 0.3;

const pictureOf = ({ asset }: Reward): TemplateResult =>
  asset === 'vira'
    ? coin
    : html`<svg viewBox="-25 -25 50 50" aria-hidden="true">
        ${VIP_EMBLEMS[asset as VipCard]()}
      </svg>`;

const sparks = (): TemplateResult =>
  html`<svg class="sparks" viewBox="-140 -140 280 280" aria-hidden="true">
    ${Array.from({ length: 16 }, (_, i) => {
      const reach = 66 + 62 * scatter(i);
      return sparkle(Math.cos(i * 2.4) * reach, Math.sin(i * 2.4) * reach * 0.6, 4 + (i % 4) * 2);
    })}
  </svg>`;

/** The player's boxes, their odds, and the opening. The server draws; this only shows the prize. */
export default class BoxesScreen extends AccountScreen {
  static override styles = [AccountScreen.styles, boxesStyles];

  readonly heading = { key: 'account.boxes.heading', 'pt-BR': 'Caixas', en: 'Boxes' };
  readonly #locale = new Locale(this, strings);
  readonly #timelines = new Timelines(this);
  readonly #sound = new Sound(this);

  @state() private chosen?: string;
  @state() private isOpening = false;
  @state() private prize?: Reward;

  protected override render(): TemplateResult | typeof nothing {
    const { t } = this.#locale;
    const { kinds } = this.me.box;
    const kind =
      kinds.find(({ id }) => id === this.chosen) ?? kinds.find((it) => this.#held(it)) ?? kinds[0];
    if (!kind) return nothing;
    // With no answer, the last box may be open already, and asking again is how to see its prize.
    const isUnanswered = ['offline', 'unavailable'].includes(this.problem?.code ?? '');
    return html`${kinds.length > 1 ? this.#renderKinds(kind) : nothing} ${this.#renderStage(kind)}
      ${this.renderProblem(t.problems)}
      ${
        this.#held(kind) > 0 || this.isOpening || isUnanswered
          ? html`<button
              class="button primary"
              part="button primary-button"
              aria-disabled=${this.isOpening}
              @click=${() => this.#open(kind)}
            >
              ${this.prize ? t.openAnother : t.open}
            </button>`
          : html`<p class="centred"><strong>${t.empty}</strong><small>${t.howToWin}</small></p>`
      }
      <h3 id="odds" class="centred">${t.odds}</h3>
      <ul class="odds" aria-labelledby="odds">
        ${kind.odds.map((line) => this.#renderOdds(line))}
      </ul>
      <small class="centred">${t.fair}</small>`;
  }

  #renderKinds(shown: Kind): TemplateResult {
    const { t, language } = this.#locale;
    const choose = ({ id }: Kind): void => {
      this.chosen = id;
      this.prize = this.problem = undefined;
    };
    return html`<div class="kinds" role="group" aria-label=${t.kinds}>
      ${this.me.box.kinds.map(
        (kind) =>
          html`<button
            class="button small"
            part="button"
            aria-pressed=${kind === shown}
            ?disabled=${this.isOpening}
            @click=${() => choose(kind)}
          >
            ${`${wordsOf(kind.name, language)} (${this.#held(kind)})`}
          </button>`,
      )}
    </div>`;
  }

  #renderStage(kind: Kind): TemplateResult {
    const { t, language } = this.#locale;
    const { prize } = this;
    const held = this.#held(kind);
    const atRest = held > 0 ? 'ready' : 'bare';
    return html`<div class="stage ${prize ? 'open' : this.isOpening ? 'shaking' : atRest}">
      <div class="rays"></div>
      ${chest(prize !== undefined)}${prize ? sparks() : nothing}
      <h3>${wordsOf(kind.name, language)}</h3>
      <p class="held" ?hidden=${held === 0}>${t.held(held)}</p>
      <div class="prize" role="status" tabindex="-1">
        ${
          prize
            ? html`<p><small>${t.won}</small><span class="figure">${this.#nameOf(prize)}</span></p>
                ${pictureOf(prize)}`
            : nothing
        }
      </div>
      <vira-mute></vira-mute>
    </div>`;
  }

  #renderOdds(line: Odds[number]): TemplateResult {
    const isDrawn = this.prize?.asset === line.asset && this.prize.amount === line.amount;
    const chance = line.chance.toLocaleString(this.#locale.language, {
      style: 'percent',
      maximumSignificantDigits: 4,
    });
    return html`<li class="row ${isDrawn ? 'drawn' : ''}">
      ${pictureOf(line)}<span class="figure">${chance}</span><small>${this.#nameOf(line)}</small>
    </li>`;
  }

  #held({ id }: Kind): number {
    return this.me.items[id] ?? 0;
  }

  #nameOf({ asset, amount }: Reward): string {
    const count = this.#locale.number(amount);
    if (asset === 'vira') return `${count} ${this.#locale.currency}`;
    return `${amount > 1 ? `${count} × ` : ''}${this.common.t.items[asset] ?? asset}`;
  }

  /** The chest shakes while the server is asked, so the wait is part of the show. */
  async #open({ id }: Kind): Promise<void> {
    if (this.isOpening) return;
    this.chosen = id;
    this.prize = undefined;
    this.isOpening = true;
    const cue = (tones: Tone[]): (() => void) => this.#timelines.cue(() => this.#sound.play(tones));
    const suspense = this.#timelines.play((timeline) => {
      for (let i = 0; i < KNOCKS; i++)
        timeline.call(cue(knock(i))).to({}, { duration: KNOCK_SECONDS });
    });
    const reply = await this.run({ type: 'box.open', kind: id });
    if (!reply) this.#timelines.finish();
    await suspense;
    this.isOpening = false;
    this.prize = reply?.result;
    if (reply && this.isConnected) this.#sound.play(FANFARE);
    // With the last box goes the button that had the focus.
    if (!this.me.items[id]) moveFocus(this.renderRoot.querySelector<HTMLElement>('.prize'));
  }
}

define('vira-boxes', BoxesScreen);
