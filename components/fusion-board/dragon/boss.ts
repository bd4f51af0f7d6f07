import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import type { BossMood } from '../art/bosses/monster.ts';
import { BOSS_FRAME, bossGradients, bossLayers, type BossName } from '../art/bosses/rig.ts';
import { definitions } from '../art/drawing.ts';
import { stack } from '../art/layer.ts';
import { bossStyles } from './boss.styles.ts';
import { figureStyles } from './figure.styles.ts';

/** A decorative boss, in its lesser or great form. Each mood has a pose that reads when still. */
export class FusionBossFigure extends InnerElement {
  static override styles = [baseStyles, figureStyles, bossStyles];

  @property() boss: BossName = 'magma';
  @property() mood: BossMood = 'calm';
  @property({ type: Boolean }) great = false;

  protected override render(): TemplateResult {
    const { boss, great, mood } = this;
    // Fresh layers start their animations together, which keeps the eyelids on the eyes.
    const figure = keyed(
      `${boss} ${great} ${mood}`,
      html`<div class="figure ${mood} ${great ? 'great' : 'lesser'}" aria-hidden="true">
        ${stack(BOSS_FRAME, bossLayers(boss, great, mood))}
      </div>`,
    );
    return html`${definitions(bossGradients(boss))}
      <div class="shadow"></div>
      ${figure}`;
  }
}

define('fusion-boss-figure', FusionBossFigure);
