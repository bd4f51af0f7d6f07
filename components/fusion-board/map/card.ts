import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Boss } from '../../../party/fusion/rules/boss.ts';
import type { StageCard } from '../../../party/fusion/rules/campaign/campaign.ts';
import { recommendedStage, type Lock } from '../../../party/fusion/rules/campaign/lock.ts';
import { starsOf } from '../../../party/fusion/rules/campaign/progress.ts';
import { bonusOf, openCompanion } from '../../../party/fusion/rules/companion.ts';
import { creatureOf } from '../../../party/fusion/rules/dragon/creatures.ts';
import { energyAt } from '../../../party/fusion/rules/energy/energy.ts';
import { KITS } from '../../../party/fusion/rules/kit.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale, type Phrase } from '../../core/locale.ts';
import { definitions, icon } from '../art/drawing.ts';
import { gemArt } from '../art/gems.ts';
import { pieceGradients } from '../art/pieces.ts';
import { lockArt } from '../art/props.ts';
import '../dragon/dragon.ts';
import { describeGoals, goalCounters } from '../goals.ts';
import { goodsStyles, nameOf, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { FusionScreen } from '../screen.ts';
import { describeBonus, titleOf } from '../stage/bonus-strings.ts';
import { strings as gameStrings } from '../strings.ts';
import { cardStyles } from './card.styles.ts';
import { explain, isFinale, missingFor } from './requirements.ts';
import { starIcon } from './road.ts';
import { strings } from './strings.ts';

/** What a stage asks and costs, before it starts. A locked one says what is missing instead. */
export default class StageCardScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, goodsStyles, cardStyles];

  @property({ attribute: false }) stage = 1;

  readonly #words = new Locale(this, strings);

  get heading(): Phrase {
    return excerpt(strings, (t) => t.stage(this.stage));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { campaign } = this.game;
    const card = campaign.stages[this.stage - 1];
    if (!card) return nothing;
    const { t } = this.#words;
    const missing = missingFor(campaign, this.me.fusion.progress, card);
    const goals = card.goals.filter(({ type }) => type !== 'boss');
    return html`${definitions(pieceGradients)}
      ${missing.length > 0 ? this.#locks(missing) : this.#stars(card)}
      ${card.boss && this.#boss(card.boss)}
      <div class="brief">
        <section class="well">
          <h3 class="tag">${t.card.goal}</h3>
          ${goals.length > 0 ? goalCounters(goals, this.#words) : nothing}
          <p class="sentence">${describeGoals(card.goals, this.#words)}</p>
        </section>
        <section class="well">
          <h3 class="tag">${t.card.moves}</h3>
          <p class="moves">${card.moves}</p>
        </section>
      </div>
      ${missing.length > 0 ? this.#wayOn(missing) : [this.#companion(card), this.#kit(card), this.#play(card)]}`;
  }

  #stars({ id, starScores }: StageCard): TemplateResult {
    const words = this.#words;
    const { progress, bestScores } = this.me.fusion;
    const [stars, best] = [starsOf(progress, id), bestScores[id]];
    // The first star is for the win itself, whatever the score.
    const marks = [words.t.card.win, ...starScores.map((score) => words.number(score))];
    return html`<ol class="marks" aria-label=${words.t.starsOf(stars, marks.length)}>
        ${marks.map(
          (mark, index) =>
            html`<li>
              ${starIcon(index < stars)}
              <span class="visually-hidden">${words.t.card.star(index + 1)}</span>${mark}
            </li>`,
        )}
      </ol>
      ${best === undefined ? nothing : html`<p class="sentence">${words.t.card.best(words.number(best))}</p>`}`;
  }

  #locks(missing: Lock[]): TemplateResult {
    return html`<ul class="locks" aria-label=${this.#words.t.locked}>
      ${missing.map(
        (lock) =>
          html`<li>
            ${lock.type === 'stars' || lock.type === 'realm' ? starIcon() : icon(lockArt)}
            <div>
              <p>${explain(lock, this.#words)}</p>
              ${
                lock.type === 'previous'
                  ? nothing
                  : html`<div class="meter" .style=${`--share:${lock.held / lock.needed}`}></div>`
              }
            </div>
          </li>`,
      )}
    </ul>`;
  }

  #boss({ id, health, weakness, attack, every }: Boss): TemplateResult {
    const { card } = this.#words.t;
    const { elements } = this.#words.of(gameStrings);
    return html`<section class="foe" aria-label=${this.#words.t.boss}>
      <fusion-boss-figure
        .boss=${id}
        ?great=${isFinale(this.game.campaign, this.stage)}
      ></fusion-boss-figure>
      <div>
        <p class="health">${card.health} ${this.#words.number(health)}</p>
        <p class="weakness">${card.weakness}: ${icon(gemArt(weakness))} ${elements[weakness]}</p>
        <p class="attack">${card.every(card.attacks[attack], every)}</p>
      </div>
    </section>`;
  }

  #companion({ elements }: StageCard): TemplateResult | typeof nothing {
    const creature = creatureOf(this.me.dragon.activeTeam[0]);
    if (!creature) return nothing;
    const { power, effect, charging, scoring } = describeBonus(
      openCompanion(bonusOf(creature), elements),
      this.#words,
    );
    return html`<section class="friend">
      <fusion-dragon still .creature=${creature.id}></fusion-dragon>
      <div>
        <h3>${titleOf(creature, this.#words)}</h3>
        <p><strong>${power}:</strong> ${effect} ${charging} ${scoring}</p>
      </div>
    </section>`;
  }

  #kit({ kit }: StageCard): TemplateResult {
    const words = this.#words;
    return html`<ul class="kit" aria-label=${words.t.card.kit}>
      ${KITS[kit].map(
        (booster) =>
          html`<li>
            <span class="medal">${pictureOf(booster)}</span>${nameOf(booster, words)}
            <b
              ><span class="visually-hidden">${words.t.card.held}</span>
              ${words.number(this.me.items[booster] ?? 0)}</b
            >
          </li>`,
      )}
    </ul>`;
  }

  #play({ id }: StageCard): TemplateResult {
    const { game, me } = this;
    const cost = me.energy.stageCost;
    const { card } = this.#words.t;
    if (me.fusion.liveRun?.challenge) {
      return html`<p class="sentence warning">${card.liveChallenge}</p>
        <button class="button primary" part="button primary-button" @click=${() => game.play(id)}>
          ${card.resumeChallenge}
        </button>`;
    }
    const live = me.fusion.liveRun?.stage;
    const { energy } = energyAt(me.balances.energy, me.energy, game.now());
    const warning = live ? live !== id && card.live(live) : energy < cost && card.lacks(energy);
    return html`${warning ? html`<p class="sentence warning">${warning}</p>` : nothing}
      <button
        class="button primary"
        part="button primary-button"
        aria-busy=${game.launcher.isBusy}
        @click=${() => game.play(live ?? id)}
      >
        ${live ? card.resume(live) : html`${card.play} ${price({ energy: cost }, this.#words)}`}
      </button>`;
  }

  /** Leads to what brings the player nearer: the next stage, one with a star to gain, or eggs. */
  #wayOn([first]: Lock[]): TemplateResult {
    if (first?.type === 'creatures') {
      return html`<button
        class="button primary"
        part="button primary-button"
        @click=${() => this.game.go('eggs')}
      >
        ${this.#words.t.hatch}
      </button>`;
    }
    const stage = recommendedStage(this.game.campaign, this.me.fusion.progress);
    return html`<button
      class="button primary"
      part="button primary-button"
      @click=${() => this.game.go('map', { stage })}
    >
      ${this.#words.t.see(stage)}
    </button>`;
  }
}

define('fusion-stage-card', StageCardScreen);
