import { ContextProvider } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import { fire } from '../../core/events.ts';
import { isInstant } from '../../core/instant.ts';
import { Sound, type Tone } from '../../core/sound.ts';
import { headline } from '../art/effects.ts';
import { looksContext, type Looks } from '../art/looks.ts';
import type { Team } from '../art/palette.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { SOUNDS } from '../sounds.ts';
import { BEATS } from './beats.ts';
import { choreographFinale, choreographKick, type Finale } from './choreography.ts';
import { styles } from './pitch.styles.ts';
import { Playback } from './playback.ts';
import { scene } from './scene.ts';
import { shotOf, type Shot } from './shot.ts';

const FINALE_LETTERING = { won: 'gold', lost: 'rose', level: 'ice' } as const;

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
  /** The keeper wears his team's kit, and the ball is the kicker's. */
  @property({ attribute: false }) looks: Looks = {};

  readonly #looks = new ContextProvider(this, { context: looksContext });
  readonly #playback = new Playback(this);
  readonly #sound = new Sound(this);
  #shot: Shot | undefined;
  #scene: number | Finale | undefined;
  #isDue = false;

  protected override willUpdate(): void {
    const { reveal, finale } = this;
    this.#looks.setValue(this.looks);
    const next = reveal?.turn ?? finale;
    if (next === this.#scene) return;
    this.#scene = next;
    this.#shot = reveal && shotOf(reveal);
    this.#playback.clear();
    this.#isDue = true;
  }

  /** A scene starts once its layers are there. */
  protected override updated(): void {
    if (!this.#isDue) return;
    this.#isDue = false;
    if (this.#shot) this.#actOut(this.#shot);
    else if (this.finale) {
      this.#sound.play(SOUNDS[this.finale]);
      this.#playback.play(choreographFinale(this.finale));
    }
  }

  /** Whether the kick went the viewer's way. */
  get #joyful(): boolean {
    return (this.#shot?.stoppedBy === 'net') === (this.keeper === 'opponent');
  }

  #actOut(shot: Shot): void {
    const { reveal } = this;
    const sound = (tones: Tone[], at: number): void =>
      this.#playback.at(at, () => this.#sound.play(tones));

    this.#playback.play(choreographKick(shot, this.#joyful));
    this.#playback.at(BEATS.impact, () => fire(this, 'ball-arrive', reveal));
    // Less motion is not less sound: the crowd still answers.
    sound(shot.stoppedBy === 'net' ? SOUNDS.net : SOUNDS.stop, BEATS.impact);
    sound(this.#joyful ? SOUNDS.cheer : SOUNDS.groan, BEATS.impact);
    if (isInstant(this)) return;
    this.#sound.play(SOUNDS.flip);
    if (shot.walled) this.#sound.play(SOUNDS.wall);
    if (shot.nightVision) sound(SOUNDS.nightVision, 0.1);
    if (shot.golden) sound(SOUNDS.golden, 0.2);
    sound(SOUNDS.strike, BEATS.strike);
  }

  protected override render(): TemplateResult {
    const { keeper, looks } = this;
    const shot = this.#shot;
    const isIdle = this.#scene === undefined;
    const hasBall = shot !== undefined || (isIdle && !this.noBall);
    return html`
      <div class="scene ${isIdle ? 'idle' : ''}">
        <div class="layers" aria-hidden="true">
          ${scene({ keeper, looks, shot, hasBall, headline: isIdle ? nothing : this.#word() })}
        </div>
        <slot></slot>
      </div>
    `;
  }

  #word(): unknown {
    if (this.#shot) return headline(this.headline, this.#joyful ? 'gold' : 'rose', 166);
    return headline(this.headline, FINALE_LETTERING[this.finale ?? 'level'], 290);
  }
}
