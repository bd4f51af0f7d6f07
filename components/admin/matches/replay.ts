import { css, html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import { goalsOf } from '../../../party/arena/rules/score.ts';
import { other, SEATS } from '../../../party/arena/rules/seat.ts';
import { define } from '../../core/define.ts';
import { AdminPage, badge, emptyState, facts, icon, kitStyles, valueOf } from '../kit/index.ts';
import { strings, type MatchStrings } from './strings.ts';
import type { Names } from './wording.ts';

const NET = 'M30 40h260M30 62h260M30 84h260M73 18v88M117 18v88M160 18v88M203 18v88M247 18v88';

/** The revealed kicks, one at a time. */
export class MatchReplay extends AdminPage<MatchStrings> {
  static override styles = [
    kitStyles,
    css`
      .goal {
        width: 100%;
        max-height: 170px;
        border-radius: 10px;
        background: linear-gradient(var(--_night) 84%, #1f9d4d 0);
        fill: none;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .left {
        translate: -87px;
      }
      .right {
        translate: 87px;
      }
      .ball {
        fill: #fff;
      }
      .golden-goal {
        translate: 108px -28px;
        fill: var(--_action);
      }
      .wall {
        opacity: 0;
      }
      .wall.super-wall {
        opacity: 0.6;
      }
      .controls {
        flex-wrap: nowrap;
      }
      .controls input {
        flex: 1;
        min-width: 0;
        height: 44px;
        padding: 0;
        border: 0;
        accent-color: var(--_accent);
      }
      .forward .icon {
        rotate: 180deg;
      }
      @media (prefers-reduced-motion: no-preference) {
        .goal * {
          transition: translate 250ms;
        }
      }
    `,
  ];

  @property({ attribute: false }) kicks: readonly Reveal[] = [];
  @property({ attribute: false }) names: Names = ['', ''];
  @state() private turn = 1;

  protected readonly strings = strings;

  protected renderPage(): unknown {
    const { t, kicks, turn } = this;
    const kick = kicks[turn - 1];
    if (!kick) {
      return html`<h2>${t.replay}</h2>
        ${emptyState(t.noKicks, 'matches')}`;
    }
    return html`<h2>${t.replay}</h2>
      ${this.#goal(kick)}
      <div class="stack" role="status">${this.#commentary(kick)}</div>
      <div class="row controls">
        <button
          class="button square"
          aria-label=${t.previous}
          ?disabled=${turn === 1}
          @click=${() => this.turn--}
        >
          ${icon('back')}
        </button>
        <input
          type="range"
          aria-label=${t.replay}
          min="1"
          max=${kicks.length}
          .value=${String(turn)}
          @input=${(event: Event) => (this.turn = Number(valueOf(event)))}
        />
        <button
          class="button square forward"
          aria-label=${t.next}
          ?disabled=${turn === kicks.length}
          @click=${() => this.turn++}
        >
          ${icon('back')}
        </button>
      </div>`;
  }

  #goal({ kick, defence }: Reveal): TemplateResult {
    return html`<svg class="goal" viewBox="0 0 320 126" aria-hidden="true">
      <path d=${NET} stroke="#ffffff30" />
      <path class="wall ${defence}" d="M30 18h260v88H30z" fill="#ff7a45" />
      <path d="M30 106V18h260v88" stroke="#fff" stroke-width="5" />
      <g class=${defence} stroke="#5ad1ff" stroke-width="8">
        <circle cx="160" cy="46" r="5" fill="#5ad1ff" />
        <path d="M138 46l22 18 22-18M160 62v20l-12 20M160 82l12 20" />
      </g>
      <circle class="ball ${kick}" cx="160" cy="68" r="11" stroke="#0b1240" stroke-width="2" />
    </svg>`;
  }

  #commentary({ turn, kicker, kick, defence, nightVision, goals, auto }: Reveal): TemplateResult {
    const { t, kicks, names } = this;
    const told = (...words: (string | false)[]): string => words.filter(Boolean).join(' · ');
    const score = SEATS.map((seat) => goalsOf(kicks.slice(0, turn), seat)).join(' × ');
    return html`<p class="row between">
        <b>${t.kickOf(turn, kicks.length)}</b>
        <span>${badge(t.goals[goals], goals ? 'good' : 'info')} <b>${score}</b></span>
      </p>
      ${facts([
        [t.kicks(names[kicker]), told(t.cards[kick], auto.kick && t.automatic)],
        [
          t.defends(names[other(kicker)]),
          told(
            t.cards[defence],
            nightVision && t.cards['night-vision'],
            auto.defence && t.automatic,
          ),
        ],
      ])}`;
  }
}

define('admin-match-replay', MatchReplay);
