import { html, nothing, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import { fire } from '../../core/events.ts';
import { Motion, type Timeline } from '../../core/motion.ts';
import { Sound, type Tone } from '../../core/sound.ts';
import { confetti, headline, type Lettering } from '../art/effects.ts';
import { goalShade } from '../art/goal.ts';
import type { Team } from '../art/palette.ts';
import { crowd, flashes, ground, sky } from '../art/stadium.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { SOUNDS } from '../sounds.ts';
import { action, goal, restingBall } from './action.ts';
import { BEATS, choreographFinale, choreographKick, type Finale } from './choreography.ts';
import { stillFrame } from './frame.ts';
import { styles } from './pitch.styles.ts';
import { shotOf, type Shot } from './shot.ts';

const FINALE_LETTERING = { won: 'gold', lost: 'rose', level: 'ice' } as const;

const layer = (content: unknown, moving?: string): TemplateResult => html`
  <svg
    viewBox="-187.5 -152 375 280"
    class=${moving === undefined ? '' : 'moving'}
    .style=${moving ?? ''}
    aria-hidden="true"
  >
    ${content}
  </svg>
`;

/**
 * The stadium, the goal and its keeper. It acts out `reveal` or `finale`, and stays on the last
 * frame until that is cleared.
 *
 * @slot - Laid over the grass, where `--unit` is one unit of the drawing.
 * @fires ball-arrive - The kick's result can now be seen.
 */
export class ArenaPitch extends ArenaPart {
  static override styles = [partStyles, styles];

  /** Who is in goal. */
  @property() keeper: Team = 'opponent';
  @property({ attribute: false }) reveal: Reveal | undefined;
  @property() finale: Finale | undefined;
  /** The word for the kick or the finale. */
  @property() headline = '';
  /** Leaves the spot clear for something to be laid over it. */
  @property({ type: Boolean, attribute: 'no-ball' }) noBall = false;

  readonly #motion = new Motion(this);
  readonly #sound = new Sound(this);
  #frame = stillFrame();
  #shot: Shot | undefined;
  #scene: number | Finale | undefined;

  protected override willUpdate(): void {
    const { reveal, finale } = this;
    const scene = reveal?.turn ?? finale;
    if (scene === this.#scene) return;
    this.#scene = scene;
    this.#motion.finish();
    this.#frame = stillFrame();
    const shot = (this.#shot = reveal && shotOf(reveal));
    void this.#motion.play((timeline) => {
      timeline.eventCallback('onUpdate', () => this.requestUpdate());
      if (shot) this.#actOut(timeline, shot);
      else if (finale) {
        this.#sound.play(SOUNDS[finale]);
        choreographFinale(timeline, this.#frame, finale);
      }
    });
  }

  /** Whether the kick went the viewer's way. */
  get #joyful(): boolean {
    return (this.#shot?.stoppedBy === 'net') === (this.keeper === 'opponent');
  }

  #actOut(timeline: Timeline, shot: Shot): void {
    const { reveal } = this;
    const arrival = [
      ...(shot.stoppedBy === 'net' ? SOUNDS.net : SOUNDS.stop),
      ...(this.#joyful ? SOUNDS.cheer : SOUNDS.groan),
    ];
    const sound = (tones: Tone[], at: number): unknown =>
      timeline.call(
        this.#motion.cue(() => this.#sound.play(tones)),
        [],
        at,
      );

    choreographKick(timeline, this.#frame, shot, this.#joyful);
    timeline.call(() => fire(this, 'ball-arrive', reveal), [], BEATS.impact);
    // Less motion is not less sound: the crowd still answers.
    if (this.#motion.isInstant) return this.#sound.play(arrival);
    sound(SOUNDS.flip, 0);
    if (shot.golden) sound(SOUNDS.golden, 0.2);
    if (shot.walled) sound(SOUNDS.wall, 0);
    if (shot.nightVision) sound(SOUNDS.nightVision, 0.1);
    sound(SOUNDS.strike, BEATS.strike);
    sound(arrival, BEATS.impact);
  }

  protected override render(): TemplateResult {
    const frame = this.#frame;
    const shot = this.#shot;
    const wave = Math.abs(Math.sin(frame.cheer * Math.PI * 4));
    const glare = frame.cheer > 0 && frame.cheer < 1 ? 1 - wave : 0;
    const resting = this.#scene === undefined && !this.noBall;
    return html`
      <div class="scene ${this.#scene === undefined ? 'idle' : ''}">
        ${layer(guard([], sky))} ${layer(guard([], crowd), `translate: 0 ${-4 * wave}px`)}
        ${layer(guard([], () => [ground(), goalShade()]))}
        ${layer(guard([], flashes), `opacity: ${glare}`)}
        ${
          shot
            ? html`<div
                class="veil moving ${shot.nightVision ? 'green' : ''}"
                .style=${`opacity: ${frame.hush * 0.75}`}
              ></div>`
            : nothing
        }
        ${layer(goal(frame, shot), '')}
        ${layer([action(frame, this.keeper, shot), resting ? restingBall() : nothing], '')}
        ${frame.headline > 0 ? layer(this.#fanfare(), '') : nothing}
        <slot></slot>
      </div>
    `;
  }

  #fanfare(): TemplateResult {
    const { headline: size, confetti: thrown } = this.#frame;
    const shot = this.#shot;
    let lettering: Lettering = FINALE_LETTERING[this.finale ?? 'level'];
    if (shot) lettering = this.#joyful ? 'gold' : 'rose';
    return svg`
      <g transform="translate(0 ${shot ? 80 : 66})">
        ${thrown > 0 && thrown < 1 ? confetti(thrown) : nothing}
        <g transform="scale(${size})">${headline(this.headline, lettering, shot ? 166 : 290)}</g>
      </g>`;
  }
}
