import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import type { Mood } from '../art/dragon/face.ts';
import { dragonFigure, lookOf } from '../art/dragon/look.ts';
import type { Level } from '../art/dragon/poses.ts';
import { CROPS, FRAME, stillOf, type Figure } from '../art/dragon/rig.ts';
import { definitions } from '../art/drawing.ts';
import { fetched } from '../art/fetched.ts';
import { stack } from '../art/layer.ts';
import { dragonStyles } from './dragon.styles.ts';
import { figureStyles } from './figure.styles.ts';

const legends = fetched(() => import('../art/dragon/legends.ts'));

/** A decorative dragon that breathes and blinks, cheers when happy and droops when sad. */
export class FusionDragon extends InnerElement {
  static override styles = [baseStyles, figureStyles, dragonStyles];

  /** One of the 36, by its id. It takes the place of `element` and `level`. */
  @property() creature?: string;
  @property() element: Element = 'fire';
  @property({ type: Number }) level: Level = 3;
  @property() mood: Mood = 'calm';
  /** One drawing that fills its box and does not move, for lists. */
  @property({ type: Boolean }) still = false;
  /** Only its shape, in the current colour, for a creature that is yet to be found. */
  @property({ type: Boolean, reflect: true }) silhouette = false;

  protected override render(): unknown {
    const { element, level, mood } = this;
    const look = lookOf(this.creature ?? '') ?? { element, level };
    const plain = this.#draw(dragonFigure(look, mood), look.level);
    if (!look.isLegend) return plain;
    return legends(({ legendFigure }) => this.#draw(legendFigure(look.element, mood), 5), plain);
  }

  #draw(figure: Figure, level: Level): TemplateResult {
    const gradients = this.silhouette ? undefined : definitions(figure.gradients);
    if (this.still) {
      return html`${gradients}
        <svg class="still" viewBox=${CROPS[level]} aria-hidden="true">${stillOf(figure)}</svg>`;
    }
    return html`${gradients}
      <div class="shadow"></div>
      <div class="figure ${this.mood}" aria-hidden="true">${stack(FRAME, figure.layers)}</div>`;
  }
}

define('fusion-dragon', FusionDragon);
