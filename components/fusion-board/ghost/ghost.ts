import { html, nothing, type TemplateResult } from 'lit';
import type { Attempt, Finish } from '../../../party/fusion/rules/challenge/state.ts';
import { define } from '../../core/define.ts';
import { icon, ICONS } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import '../countdown.ts';
import '../dragon/dragon.ts';
import { BracketController } from '../mirror/bracket-controller.ts';
import { FusionScreen } from '../screen.ts';
import { ghostStyles } from './ghost.styles.ts';
import { nameStyles, racerName } from './name.ts';
import { strings } from './strings.ts';

/** The way into a ghost race, and how the last one went. */
export default class GhostScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, nameStyles, ghostStyles];

  readonly heading = { key: 'fusion.ghost.heading', 'pt-BR': 'Corrida fantasma', en: 'Ghost race' };

  readonly #locale = new Locale(this, strings);
  readonly #bracket = new BracketController(this);

  protected override willUpdate(): void {
    const last = this.me.challenge.ghostReplay;
    this.#bracket.follow(last?.finish ? last.bracketId : undefined);
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const last = this.me.challenge.ghostReplay;
    const empty = html`<p class="sentence">${last ? t.underWay : t.noRace}</p>`;
    return html`<div class="scroll">
      <header>
        <button
          class="button round"
          part="button"
          aria-label=${t.back}
          @click=${() => this.game.go('mirror')}
        >
          ${icon(ICONS.back)}
        </button>
        <h2>${this.#locale.of(this.heading)}</h2>
      </header>
      <div class="haunt"><fusion-dragon still element="air" level="4"></fusion-dragon></div>
      <p class="idea sentence">${t.idea} <small>${t.botRule}</small></p>
      <section class="last plaque" aria-label=${t.lastRace}>
        <span class="tag" aria-hidden="true">${t.lastRace}</span>
        ${last?.finish ? this.#result(last, last.finish) : empty}
      </section>
      <div class="start">${this.#start()}</div>
    </div>`;
  }

  /** The player's own record shows at once. The bracket adds the ghost, and the latest place. */
  #result({ bracketId }: Attempt, { score, place, total }: Finish): TemplateResult {
    const [words, { view }] = [this.#locale, this.#bracket];
    const { t } = words;
    const rival = view?.rival;
    const verdict = rival && [t.lost, t.level, t.won][Math.sign(score - rival.score) + 1];
    const watch = (): void => this.game.show(() => import('../replay/replay.ts'), { bracketId });
    return html`<div>
        <h3>${verdict ?? t.over}</h3>
        <small>
          ${view?.you?.place ? t.place(view.you.place, view.rows.length) : t.place(place, total)}
        </small>
      </div>
      <button class="button small" part="button" @click=${watch}>${t.replay}</button>
      <ul class="duel">
        <li>${t.you} <b>${words.number(score)}</b></li>
        ${rival ? html`<li>${racerName(rival, t)} <b>${words.number(rival.score)}</b></li>` : nothing}
      </ul>`;
  }

  #start(): TemplateResult {
    const [{ t }, { game, me }] = [this.#locale, this];
    const { left, closesAt, terms } = me.challenge;
    const isLive = me.fusion.liveRun?.challenge?.kind === 'ghost';
    // No word comes from the server at midnight, when the races return.
    const races = closesAt <= game.now() ? terms.ghostsADay : left.ghost;
    const wait = html`${t.moreIn}
      <fusion-countdown
        .until=${closesAt}
        .game=${game}
        @elapsed=${() => this.requestUpdate()}
      ></fusion-countdown>`;
    return html`<p>${races === 0 && terms.ghostsADay > 0 ? wait : t.racesLeft(races)}</p>
      <button
        class="button primary"
        part="button primary-button"
        ?disabled=${races === 0 && !isLive}
        @click=${() => game.challenge('ghost')}
      >
        ${isLive ? t.resume : t.start}
      </button>`;
  }
}

define('fusion-ghost', GhostScreen);
