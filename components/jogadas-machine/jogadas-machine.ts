import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { MODES, type Draw, type Mode } from '../../party/jogadas/rules/draw.ts';
import { textOf } from '../core/attribute.ts';
import { baseStyles, rootStyles } from '../core/base.styles.ts';
import { moveFocus } from '../core/focus.ts';
import { GameElement } from '../core/game-element.ts';
import { Locale } from '../core/locale.ts';
import { remedyFor } from '../core/remedy.ts';
import { JOGADAS_HEIGHT } from '../core/space.ts';
import { Timelines } from '../core/timelines.ts';
import { backdrop, divider, glossyBlob, paw } from './art.ts';
import { cardStyles } from './card.styles.ts';
import { countUp, type Display } from './count-up.ts';
import { Draws } from './draws.ts';
import { stageStyles } from './stage.styles.ts';
import { strings } from './strings.ts';

export type View = 'landing' | 'jogadas';

declare module '../core/events.ts' {
  interface ArcadeEvents {
    'jogadas-draw': Draw;
    'jogadas-view': { view: View };
  }
}

const DEFAULT_WORDMARK = 'FORTUNE TIGER · ALGORITMO';
const WORDMARK_LENGTH = 60;

/**
 * A toy that draws a number of plays. It has no parts, slots or custom properties, so that no page
 * can hide or replace its notice.
 *
 * @tag jogadas-machine
 * @attr host - The server's address. By default, where the script came from.
 * @attr partner - The partner's id. By default, `demo`.
 * @attr lang - `pt-BR` (the default) or `en`.
 * @attr view - `landing` (the default) presents the toy; `jogadas` is the toy alone.
 * @attr wordmark - Replaces the name, in up to 60 characters. What follows a `·` is a small label.
 * @fires jogadas-draw - The room has drawn: `{mode, value}`.
 * @fires jogadas-view - The visitor went from one view to the other: `{view}`.
 * @fires vira-ready - The first screen is drawn.
 * @fires vira-error - Something was refused, or the server is out of reach: `{code, message}`.
 */
export class JogadasMachine extends GameElement {
  static override styles = [baseStyles, rootStyles, stageStyles, cardStyles];

  /** `landing` (the default) presents the toy; `jogadas` is the toy alone. */
  @property() view?: string | null;
  /** Replaces the name. What follows a `·` becomes the small label above it. */
  @property() wordmark?: string | null;

  protected override readonly takesToken = false;

  @state() private mode: Mode = 'normal';
  @state() private latest?: Draw;
  @state() private display?: Display;

  @query('.draw') private drawButton?: HTMLElement;

  readonly #draws = new Draws(this);
  readonly #motion = new Timelines(this);
  readonly #locale = new Locale(this, strings);

  protected override begin(): void {
    this.latest = this.display = undefined;
    this.#draws.begin();
  }

  protected override renderGame(): TemplateResult {
    const { t } = this.#locale;
    const view: View = textOf(this.view).toLowerCase() === 'jogadas' ? 'jogadas' : 'landing';
    const wordmark = textOf(this.wordmark) || DEFAULT_WORDMARK;
    const [name, label] = wordmark.slice(0, WORDMARK_LENGTH).split(/·(.*)/s);
    return html`${backdrop}
      <div class="strut" .style=${`padding-top:${JOGADAS_HEIGHT[view]}`}></div>
      <div class="stage ${view}">
        <header>
          <h1>
            <span class="name">${name}</span
            >${label ? html`<span class="visually-hidden">·</span><span class="label">${label}</span>` : nothing}
          </h1>
          <p class="promise">${t.promise}</p>
        </header>
        <div class="machine">
          ${this.#card()}
          <p class="notice">${t.notice}</p>
        </div>
        <div class="about">
          <p class="honesty">${t.honesty}</p>
          ${view === 'landing' ? this.#modesExplained() : nothing}
          <button class="step" @click=${() => this.#step(view)}>
            ${view === 'landing' ? t.start : t.back}
          </button>
        </div>
      </div>`;
  }

  #modesExplained(): TemplateResult {
    const { t } = this.#locale;
    return html`${divider}
      <h2>${t.modes}</h2>
      <ul class="modes">
        ${MODES.map(
          (mode) =>
            html`<li class=${mode}>
              <span class="badge">${paw(mode)}</span>
              <p><strong class="label">${mode}</strong> ${t.about[mode]}</p>
            </li>`,
        )}
      </ul>`;
  }

  #card(): TemplateResult {
    const { t } = this.#locale;
    const { latest, display } = this;
    const { history } = this.#draws;
    return html`<div class="card ${this.mode}">
      ${glossyBlob}
      <div class="toggle" role="radiogroup" aria-label=${t.mode} @keydown=${keepArrows}>
        <span class="indicator"></span>
        ${MODES.map(
          (mode) =>
            html`<label>
              <input
                type="radio"
                name="mode"
                .checked=${mode === this.mode}
                @change=${() => (this.mode = mode)}
              />
              ${paw(mode)} ${mode.toUpperCase()}
            </label>`,
        )}
      </div>
      <button class="draw" @click=${this.#draw}>${t.draw}</button>
      <div class="capsule" aria-hidden="true">
        <span class="glow" .style=${`opacity:${display?.glow ?? 0}`}></span>
        <span class="flash" .style=${`opacity:${display?.flash ?? 0}`}></span>
        <span class="number ${latest ? '' : 'empty'}" .style=${`scale:${display?.scale ?? 1}`}
          >${display?.count ?? '?'}</span
        >
        <span class="label">${latest ? t.unit : t.empty}</span>
      </div>
      <p class="visually-hidden" role="status">
        ${repeat(latest ? [latest] : [], itself, ({ value, mode }) => html`<span>${t.drawn(value, mode)}</span>`)}
      </p>
      <p class="history label" ?hidden=${history.length > 0}>${t.noHistory}</p>
      <ol class="history" ?hidden=${history.length === 0} aria-label=${t.history}>
        ${repeat(
          history,
          itself,
          (draw) =>
            html`<li
              class="chip ${draw.mode} ${draw === latest ? 'fresh' : ''}"
              aria-label=${t.drawn(draw.value, draw.mode)}
            >
              ${paw(draw.mode)}${draw.value}
            </li>`,
        )}
      </ol>
      <div role="status">${this.#trouble()}</div>
    </div>`;
  }

  #trouble(): TemplateResult | typeof nothing {
    const { t } = this.#locale;
    const { trouble } = this.#draws;
    if (!trouble) return nothing;
    if (trouble === 'connecting') return html`<p class="connecting label">${t.connecting}</p>`;
    const retry = (): unknown => (trouble === 'failed' ? this.#draw() : this.#draws.reconnect());
    const remedy = remedyFor(this.#draws.refusal, this.language);
    return html`<p class="trouble">
      ${t[trouble]} ${remedy} <button @click=${retry}>${t.retry}</button>
    </p>`;
  }

  async #draw(): Promise<void> {
    const drawn = await this.#draws.draw(() => this.mode);
    if (!drawn) return;
    this.latest = drawn;
    this.#motion.finish();
    void this.#motion.play((timeline) =>
      countUp(timeline, drawn, (frame) => (this.display = frame)),
    );
    this.emit('jogadas-draw', { ...drawn });
  }

  #step(from: View): void {
    const view = from === 'landing' ? 'jogadas' : 'landing';
    this.view = view;
    this.emit('jogadas-view', { view });
    if (view === 'jogadas') moveFocus(this.drawButton);
  }
}

/** As a key, so that the same number twice is still two draws: a new chip, and read out again. */
const itself = (draw: Draw): Draw => draw;

function keepArrows(event: KeyboardEvent): void {
  if (event.key.startsWith('Arrow')) event.stopPropagation();
}
