import { html, type TemplateResult } from 'lit';
import type { Contest } from '../../../party/fusion/rules/contest.ts';
import type { Dragon } from '../../../party/fusion/rules/piece.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { definitions, icon, place, type Art } from '../art/drawing.ts';
import { gemArt } from '../art/gems.ts';
import { pieceArt, pieceGradients } from '../art/pieces.ts';
import '../countdown.ts';
import { describeGoals } from '../goals.ts';
import { FusionScreen } from '../screen.ts';
import { pauseStyles } from './pause.styles.ts';
import { strings } from './strings.ts';

/** Each dragon, and the match that makes it: a string for each row. */
const RECIPES: [Dragon, string[]][] = [
  [{ kind: 'hatchling', element: 'water', clears: 'row' }, ['oooo']],
  [{ kind: 'drake', element: 'fire' }, ['ooo', ' o ', ' o ']],
  [{ kind: 'elder', element: 'earth' }, ['ooooo']],
];

const matchArt = ({ element }: Dragon, rows: string[]): Art =>
  rows.map((row, y) =>
    Array.from(row, (mark, x) => {
      const [across, down] = [x - (row.length - 1) / 2, y - (rows.length - 1) / 2];
      return mark === 'o' ? place([across * 15, down * 15, 0.39], gemArt(element)) : undefined;
    }),
  );

/** The stage's goal, a reminder of how fusion works, and the ways out. */
export default class PauseScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, pauseStyles];

  readonly heading = { key: 'fusion.play.pause.heading', 'pt-BR': 'Pausa', en: 'Pause' };

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { game } = this;
    const { t } = this.#locale;
    const { goals = [], challenge } = game.run.frame?.view ?? {};
    return html`${definitions(pieceGradients)}
      ${challenge ? this.#stakes(challenge) : html`<p class="figure centred">${describeGoals(goals, this.#locale)}.</p>`}
      <p class="sentence">${t.howTo}</p>
      <ul class="recipes">
        ${RECIPES.map(
          ([dragon, rows]) =>
            html`<li>
              ${icon(matchArt(dragon, rows))}${icon(pieceArt(dragon))}
              <p><b>${t.dragons[dragon.kind]}</b> ${t.recipes[dragon.kind]}</p>
            </li>`,
        )}
      </ul>
      <p class="sentence">${t.combine}</p>
      <div class="links">
        <button class="link" @click=${() => game.show(() => import('../missions/missions.ts'))}>
          ${t.missions}
        </button>
        <button class="link" @click=${() => game.showSettings()}>${t.settings}</button>
        <button class="link" @click=${() => game.open('privacy')}>${t.privacy}</button>
      </div>
      <div class="choices">
        <button class="button" part="button" ?disabled=${!game.run.isOnline} @click=${this.#giveUp}>
          ${t.giveUp}
        </button>
        <button class="button primary" part="button primary-button" @click=${() => game.close()}>
          ${t.resume}
        </button>
      </div>`;
  }

  #stakes({ closesAt }: Contest): TemplateResult {
    const { t } = this.#locale;
    return html`<p class="figure centred">
        ${t.closesIn} <fusion-countdown .until=${closesAt} .game=${this.game}></fusion-countdown>
      </p>
      <p class="card sentence">${t.stakes}</p>`;
  }

  #giveUp(): void {
    this.game.close();
    void this.game.run.giveUp();
  }
}

define('fusion-pause', PauseScreen);
