import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { BracketView } from '../../../party/fusion/rules/bracket/view.ts';
import type { Finish } from '../../../party/fusion/rules/challenge/state.ts';
import { define } from '../../core/define.ts';
import '../../core/dialog.ts';
import { Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import type { RunFrame } from '../run-controller.ts';
import { FusionScreen } from '../screen.ts';
import { cuePlayer } from '../sounds.ts';
import './duel.ts';
import { resultStyles } from './result.styles.ts';
import { headingOf, strings, type Strings } from './strings.ts';

/** A mirror is not decided until its day closes. Between friends, a tie goes to the first to end. */
function verdictOf({ kind, you, rival }: BracketView): keyof Strings['ends'] {
  if (kind === 'mirror' || you?.status !== 'finished' || rival?.status !== 'finished')
    return 'open';
  if (kind === 'friend') return you.place === 1 ? 'won' : 'lost';
  return you.score === rival.score ? 'open' : you.score > rival.score ? 'won' : 'lost';
}

/** The end of a challenge run. It stays live, since a rival may still be playing. */
export class ChallengeResult extends FusionScreen {
  static override styles = [FusionScreen.styles, resultStyles];

  readonly heading = headingOf('challenge');

  @property({ attribute: false }) frame!: RunFrame;
  @property({ attribute: false }) bracket?: BracketView;

  readonly #locale = new Locale(this, strings);
  readonly #sound = cuePlayer(new Sound(this));

  get #verdict(): keyof Strings['ends'] {
    return this.bracket ? verdictOf(this.bracket) : 'open';
  }

  /** Only a mirror's, and only once the player's room has heard of it. */
  get #finish(): Finish | undefined {
    const { eventRun, lastMirror } = this.me.challenge;
    return [eventRun, lastMirror].find((it) => it?.runId === this.frame.runId)?.finish ?? undefined;
  }

  protected override firstUpdated(): void {
    this.#sound(this.#verdict === 'lost' ? 'defeat' : 'victory');
  }

  protected override render(): TemplateResult {
    const { bracket, game } = this;
    const { t } = this.#locale;
    const { score, status, challenge } = this.frame.view;
    const vacancy = !bracket
      ? t.loading
      : bracket.kind === 'mirror'
        ? t.first
        : t.vacant[bracket.kind];
    return html`<vira-dialog heading=${t.ends[this.#verdict]}>
      <div class="layout">
        <fusion-duel .score=${score} .rival=${bracket?.rival} .vacancy=${vacancy}></fusion-duel>
        ${status.type === 'finished' ? html`<p class="sentence">${t.reasons[status.reason]}</p>` : nothing}
        ${challenge?.kind === 'mirror' ? this.#gains() : nothing} ${this.#next()}
        <div class="links">
          <button class="link" @click=${() => game.go('ranking')}>${t.ways.ranking}</button>
          <button class="link" @click=${() => game.go('home')}>${t.home}</button>
        </div>
      </div>
    </vira-dialog>`;
  }

  #gains(): TemplateResult {
    const words = this.#locale;
    const { t } = words;
    const finish = this.#finish;
    const rows = this.bracket?.rows ?? [];
    const row = rows.find(({ isYou }) => isYou);
    const isFrozen = finish?.seasonPoints === 0 && finish.score > 0;
    const gain = (label: string, figure?: string): TemplateResult =>
      html`<div>
        <dt>${label}</dt>
        <dd class="figure">${figure ?? '…'}</dd>
      </div>`;
    return html`<dl class="gains">
        ${gain(t.position, row && t.placeOf(row.place, rows.length))}
        ${gain(t.seasonPoints, finish && `+${words.number(finish.seasonPoints)}`)}
        ${gain(this.bracket?.isClosed ? t.trophies : t.atClose, row && `+${row.trophies}`)}
      </dl>
      ${isFrozen ? html`<p class="problem">${t.frozen}</p>` : nothing}`;
  }

  #next(): TemplateResult | typeof nothing {
    const { game, bracket } = this;
    const { t } = this.#locale;
    const { runId, view } = this.frame;
    if (!view.challenge) return nothing;
    const { kind, bracketId } = view.challenge;
    // A mirror's other runs are a secret for as long as its board can be played.
    const canReplay =
      bracket?.rival?.status === 'finished' && (kind !== 'mirror' || bracket.isClosed);
    const replay = (): void => game.show(() => import('../replay/replay.ts'), { bracketId, runId });
    const onward = (): void => {
      game.go(kind === 'ghost' ? 'ghost' : 'mirror');
      if (kind === 'friend') game.show(() => import('./friend.ts'), { isAfresh: canReplay });
    };
    const labels = { mirror: t.group, friend: canReplay ? t.another : t.invite, ghost: t.race };
    return html`<button
        class="button primary"
        part="button primary-button"
        ?hidden=${!canReplay}
        @click=${replay}
      >
        ${t.replay}
      </button>
      <button
        class="button ${canReplay ? '' : 'primary'}"
        part="button ${canReplay ? '' : 'primary-button'}"
        @click=${onward}
      >
        ${labels[kind]}
      </button>`;
  }
}

define('fusion-challenge-result', ChallengeResult);
