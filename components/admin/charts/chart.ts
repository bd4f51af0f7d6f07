import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../core/define.ts';
import { AdminPage, kitStyles, table, type Column } from '../kit/index.ts';
import { styles, topStyles } from './chart.styles.ts';
import { Drawing, HEIGHT, type Figure, type Series } from './drawing.ts';
import { strings, type Strings } from './strings.ts';

const STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  Home: -Infinity,
  End: Infinity,
};

/** One figure, drawn or as a table. A pointer or the arrow keys choose the place to read. */
export class Chart extends AdminPage<Strings> {
  static override styles = [kitStyles, styles, topStyles];

  @property({ attribute: false }) figure!: Figure;

  @state() private isTable = false;
  @state() private chosen?: number;
  @state() private width = 0;

  protected readonly strings = strings;

  readonly #observer = new ResizeObserver(([entry]) => {
    // Drawing within the observer's own frame would resize the card that it watches.
    requestAnimationFrame(() => (this.width = entry?.contentRect.width ?? 0));
  });

  get #last(): number {
    return this.figure.axis.places.length - 1;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  protected renderPage(): TemplateResult {
    const { t, figure, isTable } = this;
    return html`<div class="top">
        <div>
          <h2>${figure.title}</h2>
          <small class="muted">${figure.note}</small>
        </div>
        <slot></slot>
        <button class="button quiet" @click=${() => (this.isTable = !isTable)}>
          ${isTable ? t.asChart : t.asTable}<span class="visually-hidden">: ${figure.title}</span>
        </button>
      </div>
      ${isTable ? this.#table() : this.#plot()}`;
  }

  #valueOf({ values, write = this.figure.unit.write }: Series, at: number): string {
    const value = values[at] ?? null;
    return value === null ? this.t.unknown : write(value);
  }

  #plot(): TemplateResult {
    const { figure, width, chosen } = this;
    const drawing = new Drawing(figure, width);
    const at = chosen ?? this.#last;
    const values = figure.series.map((it) => `${it.label}: ${this.#valueOf(it, at)}`);
    const point = ({ offsetX }: PointerEvent): void => this.#choose(drawing.placeAt(offsetX));
    const drawn = figure.series.filter(({ mark }) => mark !== 'note');
    const isBlank = drawn.every((it) => it.values.every((value) => value === null));
    return html`<div
        class="plot"
        role="slider"
        tabindex="0"
        aria-label=${figure.title}
        aria-valuemin="0"
        aria-valuemax=${this.#last}
        aria-valuenow=${at}
        aria-valuetext=${[figure.axis.places[at]?.label, ...values].join('; ')}
        @pointerdown=${point}
        @pointermove=${point}
        @mouseleave=${() => (this.chosen = undefined)}
        @focus=${() => this.#choose(at)}
        @blur=${() => (this.chosen = undefined)}
        @keydown=${this.#step}
      >
        <svg aria-hidden="true" width=${width} height=${HEIGHT}>
          ${width > 0 && !isBlank ? drawing.render(chosen) : nothing}
        </svg>
        ${isBlank ? html`<p class="blank muted">${this.t.tooSoon}</p>` : nothing}
        ${chosen === undefined || isBlank ? nothing : this.#tip(chosen, drawing.x(chosen))}
      </div>
      <ul class="legend">
        ${drawn.map((it) => html`<li><i class="${it.mark} ${it.colour}"></i>${it.label}</li>`)}
      </ul>`;
  }

  /** It keeps to the roomier side of the place, and never leaves the card. */
  #tip(at: number, x: number): TemplateResult {
    const { figure, width } = this;
    const [side, gap] = x < width / 2 ? ['left', x] : ['right', width - x];
    return html`<div class="tip" .style=${`${side}:min(${gap + 12}px, 100% - var(--_tip))`}>
      <b>${figure.axis.places[at]?.label}</b>
      ${figure.series.map(
        (it) =>
          html`<p>
            <i class="${it.mark} ${it.colour}"></i>${it.label}<b>${this.#valueOf(it, at)}</b>
          </p>`,
      )}
    </div>`;
  }

  #table(): TemplateResult {
    const { axis, series, title } = this.figure;
    const columns: Column<number>[] = [
      { label: axis.name, cell: (at) => axis.places[at]?.label },
      ...series.map((it) => ({
        label: it.label,
        cell: (at: number) => this.#valueOf(it, at),
        isNumeric: true,
      })),
    ];
    return html`<div class="rows" tabindex="0" role="group" aria-label=${title}>
      ${table(columns, [...axis.places.keys()])}
    </div>`;
  }

  #choose(at: number): void {
    this.chosen = Math.max(0, Math.min(this.#last, at));
  }

  #step(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.key === 'Escape') this.chosen = undefined;
    if (step === undefined) return;
    event.preventDefault();
    this.#choose((this.chosen ?? this.#last) + step);
  }
}

define('admin-chart', Chart);
