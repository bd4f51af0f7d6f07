import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import type { Mood } from '../art/dragon/face.ts';
import type { Level } from '../art/dragon/poses.ts';
import { dragonGradients, dragonLayers, FRAME, type Layer } from '../art/dragon/rig.ts';
import { definitions } from '../art/drawing.ts';
import { panelStyles } from '../panels.styles.ts';
import { dragonStyles } from './dragon.styles.ts';

const percent = (units: number): string => `${(100 * units) / FRAME.side}%`;

/** Each moving part is a box of its own, so that the browser animates it without painting. */
const layer = ({ name, pivot: [x, y], art }: Layer): TemplateResult =>
  html`<div
    class="layer ${name}"
    .style=${`transform-origin: ${percent(x - FRAME.x)} ${percent(y - FRAME.y)}`}
  >
    <svg viewBox="${FRAME.x} ${FRAME.y} ${FRAME.side} ${FRAME.side}">${art}</svg>
  </div>`;

/** A decorative dragon that breathes and blinks, cheers when happy and droops when sad. */
export class FusionDragon extends LitElement {
  static override styles = [baseStyles, panelStyles, dragonStyles];

  @property() element: Element = 'fire';
  @property({ type: Number }) level: Level = 3;
  @property() mood: Mood = 'calm';

  protected override render(): TemplateResult {
    return html`${definitions(dragonGradients(this.element))}
      <div class="shadow"></div>
      <div class="figure ${this.mood}" aria-hidden="true">
        ${dragonLayers(this.element, this.level, this.mood).map(layer)}
      </div>`;
  }
}

define('fusion-dragon', FusionDragon);
