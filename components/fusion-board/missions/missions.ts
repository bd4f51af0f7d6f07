import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import type { Haul } from '../../../party/fusion/rules/mission/day.ts';
import { deedsOfRun, type Deeds } from '../../../party/fusion/rules/mission/deeds.ts';
import type { MissionKind } from '../../../party/fusion/rules/mission/mission.ts';
import { hasPass } from '../../account/switches.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { definitions } from '../art/drawing.ts';
import { pieceGradients } from '../art/pieces.ts';
import '../countdown.ts';
import { goodsChips, goodsStyles } from '../goods/goods.ts';
import { chestStyles } from '../home/chest.styles.ts';
import { OPENING } from '../home/sounds.ts';
import type { PageName } from '../pages.ts';
import { FusionScreen } from '../screen.ts';
import { missionsStyles } from './missions.styles.ts';
import { passCardStyles } from './pass.styles.ts';
import { passCard, showPass } from './pass.ts';
import { keptRow, missionRow } from './row.ts';
import { strings } from './strings.ts';

/** Where a mission is done, if not in a stage. */
const PLACES: Partial<Record<MissionKind, PageName>> = { chest: 'home', hatch: 'eggs' };

/** The day's missions beside the pass that they feed. */
export default class MissionsScreen extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    goodsStyles,
    chestStyles,
    missionsStyles,
    passCardStyles,
  ];

  readonly heading = { key: 'fusion.missions.heading', 'pt-BR': 'Missões', en: 'Missions' };
  override readonly dialogWidth = 800;

  @state() private won?: Goods;

  readonly #locale = new Locale(this, strings);
  readonly #sound = new Sound(this);

  protected override firstUpdated(): void {
    this.game.track('missions_open');
  }

  protected override render(): TemplateResult {
    const [words, { game, me }] = [this.#locale, this];
    const { t } = words;
    const { day, missions, kept, claimable, winXp } = me.mission;
    const pass = hasPass(me, 'fusion') ? me.pass.games.fusion : undefined;
    const running = this.#running();
    const claimKept = (): unknown => this.#claim(day - 1, 'win');
    return html`${guard([], () => definitions(pieceGradients))}
      <div class="layout">
        <div class="side">
          ${pass ? passCard(pass, words, () => showPass(game)) : nothing}
          <small class="rule centred">${t.xpRule(winXp)}</small>
        </div>
        <div class="day">
          <header>
            <h3>${t.today}</h3>
            ${this.#reset()}
          </header>
          <ul class="missions">
            ${kept.count > 0 ? keptRow(kept, words, claimKept) : nothing}
            ${missions.map((it) =>
              missionRow(it, running ?? {}, words, {
                claim: () => void this.#claim(day, it.kind),
                go: () =>
                  running && !PLACES[it.kind] ? game.close() : game.go(PLACES[it.kind] ?? 'map'),
              }),
            )}
          </ul>
          <footer>
            <div class="outcome" role="status" tabindex="-1">${this.#outcome()}</div>
            ${this.renderProblem(t.problems)}
            <button
              class="button primary"
              part="button primary-button"
              aria-busy=${this.isBusy}
              ?disabled=${claimable === 0}
              @click=${this.#claimAll}
            >
              ${t.claimAll}${claimable > 0 ? ` (${claimable})` : ''}
            </button>
          </footer>
        </div>
      </div>`;
  }

  /** The player's room hears of a run only at its end, but the run's own room counts every move. */
  #running(): Deeds | undefined {
    const { frame } = this.game.run;
    if (!frame || frame.runId !== this.me.fusion.liveRun?.runId) return undefined;
    return deedsOfRun({ ...frame.view, victory: null });
  }

  /** No word comes from the server at midnight, so the new day is asked for. */
  #reset(): TemplateResult {
    const [{ t }, { game }, { resetsAt }] = [this.#locale, this, this.me.mission];
    // Not through `run`, which would drop a claim that is tapped meanwhile.
    const refresh = (): unknown => game.command({ type: 'mission.refresh' });
    const isOver = resetsAt <= game.now();
    return html`<p class="tag" ?hidden=${isOver}>
        ${t.resetsIn}
        <fusion-countdown .until=${resetsAt} .game=${game} @elapsed=${refresh}></fusion-countdown>
      </p>
      <button class="link" ?hidden=${!isOver} @click=${refresh}>${t.refresh}</button>`;
  }

  #outcome(): unknown {
    const [{ t }, won, { missions, kept }] = [this.#locale, this.won, this.me.mission];
    if (won)
      return keyed(won, html`<div class="won">${t.won} ${goodsChips(won, this.#locale)}</div>`);
    const isOver = kept.count === 0 && missions.every(({ isClaimed }) => isClaimed);
    return isOver ? html`<p class="centred">${t.allDone}</p>` : nothing;
  }

  async #claim(day: number, kind: MissionKind): Promise<void> {
    const reply = await this.run({ type: 'mission.claim', day, kind });
    if (reply) this.#receive(reply.result);
  }

  async #claimAll(): Promise<void> {
    const reply = await this.run({ type: 'mission.claim-all' });
    if (!reply) return;
    this.game.track('mission_claim_all', { count: reply.result.count });
    this.#receive(reply.result);
  }

  #receive({ goods }: Haul): void {
    this.won = goods;
    this.#sound.play(OPENING);
    this.game.preferences.vibrate(30);
    // The button that was pressed is gone, and would take the focus with it.
    moveFocus(this.renderRoot.querySelector<HTMLElement>('.outcome'));
  }
}

define('fusion-missions', MissionsScreen);
