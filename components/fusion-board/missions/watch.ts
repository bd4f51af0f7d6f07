import { css, html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { isComplete, type Mission } from '../../../party/fusion/rules/mission/mission.ts';
import type { Me } from '../../../party/player/protocol.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { missionsEmblem } from '../art/emblems.ts';
import type { Game } from '../game.ts';
import { strings, titleOf } from './strings.ts';

const SHOWN_MS = 4500;

/** Reports missions' progress wherever the player is, and has a word for each one completed. */
export class MissionWatch extends InnerElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        position: absolute;
        z-index: 60;
        inset: 6px 8px auto;
        display: grid;
        justify-content: center;
        pointer-events: none;
      }
      p {
        display: flex;
        gap: 8px;
        align-items: center;
        padding: 4px 16px 6px 8px;
        border: 2px solid #b6f23a;
        border-radius: 18px;
        background: linear-gradient(#12803f, #08582f);
        box-shadow: 0 3px 0 2px var(--_ink);
        font-size: 13px;
        animation: drop 400ms cubic-bezier(0.3, 1.5, 0.6, 1);
      }
      svg {
        flex: none;
        width: 36px;
      }
      b {
        display: block;
        font: 400 17px/1.15 var(--_font-display);
      }
      @keyframes drop {
        from {
          translate: 0 -130%;
        }
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;

  @state() private completed: readonly Mission[] = [];

  readonly #locale = new Locale(this, strings);
  readonly #follower: ReactiveController = { hostUpdated: () => this.#look() };
  #seen?: Me;
  #cancel?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#look();
    this.game.game.addController(this.#follower);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.game.game.removeController(this.#follower);
    this.#cancel?.();
    this.completed = [];
  }

  protected override render(): TemplateResult {
    const { completed } = this;
    const toast = html`<p>
      ${missionsEmblem()}
      <span>
        <b>${this.#locale.t.toast(completed.length)}</b>
        ${completed.map((it) => titleOf(it, this.#locale)).join(' · ')}
      </span>
    </p>`;
    return html`<div role="status">${completed.length ? keyed(completed, toast) : nothing}</div>`;
  }

  /** It compares views, so progress made while offline or in another tab is still told, once. */
  #look(): void {
    const [before, { me }] = [this.#seen, this.game];
    this.#seen = me;
    if (!me || before?.playerId !== me.playerId) return;
    const earlier = before.mission.day === me.mission.day ? before.mission.missions : [];
    const moved = me.mission.missions.filter(
      ({ kind, done }) => done > (earlier.find((it) => it.kind === kind)?.done ?? 0),
    );
    for (const { kind, done, target } of moved) {
      this.game.track('mission_progress', { mission: kind, done, target });
    }
    if (moved.some(isComplete)) this.#announce(moved.filter(isComplete));
  }

  #announce(missions: readonly Mission[]): void {
    const { clock } = this.game.game.client.transport;
    this.completed = missions;
    this.#cancel?.();
    this.#cancel = clock.at(clock.now() + SHOWN_MS, () => (this.completed = []));
  }
}

define('fusion-mission-watch', MissionWatch);
