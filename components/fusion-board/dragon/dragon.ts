import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import type { Mood } from '../art/dragon/face.ts';
import type { Level } from '../art/dragon/poses.ts';
import { dragonGradients, dragonLayers, FRAME } from '../art/dragon/rig.ts';
import { definitions } from '../art/drawing.ts';
import { stack } from '../art/layer.ts';
import { dragonStyles } from './dragon.styles.ts';
import { figureStyles } from './figure.styles.ts';

/** A decorative dragon that breathes and blinks, cheers when happy and droops when sad. */
export class FusionDragon extends LitElement {
  static override styles = [baseStyles, figureStyles, dragonStyles];

  @property() element: Element = 'fire';
  @property({ type: Number }) level: Level = 3;
  @property() mood: Mood = 'calm';

  protected override render(): TemplateResult {
    return html`${definitions(dragonGradients(this.element))}
      <div class="shadow"></div>
      <div class="figure ${this.mood}" aria-hidden="true">
        ${stack(FRAME, dragonLayers(this.element, this.level, this.mood))}
      </div>`;
  }
}

define('fusion-dragon', FusionDragon);
