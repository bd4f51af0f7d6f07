import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { BoosterOrder } from '../../../party/fusion/rules/booster/payment.ts';
import { isMet } from '../../../party/fusion/rules/goal.ts';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import { checkBooster } from '../../../party/fusion/rules/kit.ts';
import type { DefeatReason, RunView } from '../../../party/fusion/rules/view.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import '../../core/dialog.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { definitions, icon } from '../art/drawing.ts';
import { homeEmblem, mapEmblem, videoEmblem } from '../art/emblems.ts';
import { gemArt } from '../art/gems.ts';
import { pieceGradients } from '../art/pieces.ts';
import { guardian } from '../dragon/guardian.ts';
import { describeGoals, goalCounters } from '../goals.ts';
import { goodsStyles, nameOf, price } from '../goods/goods.ts';
import { explain, purse, shortageOf } from '../kit/purse.ts';
import { kitStrings } from '../kit/strings.ts';
import { OfferTeaser } from '../offer/teaser.ts';
import { panelStyles } from '../panels.styles.ts';
import type { RunFrame } from '../run-controller.ts';
import { FusionScreen } from '../screen.ts';
import { cuePlayer } from '../sounds.ts';
import { showShelf } from '../store/shortage.ts';
import { strings as gameStrings } from '../strings.ts';
import { defeatStyles } from './defeat.styles.ts';
import { defeatStrings } from './strings.ts';

const reasonOf = ({ status }: RunView): DefeatReason =>
  status.type === 'lost' ? status.reason : 'out-of-moves';

/**
 * A run that is out of moves and may go on, or one that is lost. An offer goes under the choices,
 * so that it never hides the way out.
 */
export class FusionDefeat extends FusionScreen {
  static override styles = [baseStyles, buttonStyles, panelStyles, goodsStyles, defeatStyles];

  readonly heading = excerpt(defeatStrings, (t) => t.defeat);

  @property({ attribute: false }) frame!: RunFrame;

  /** This opens under a finger that was busy with the board, so currency takes a second tap. */
  @state() private isConfirming = false;

  readonly #words = new Locale(this, defeatStrings);
  readonly #kitWords = new Locale(this, kitStrings);
  readonly #sound = cuePlayer(new Sound(this));
  /** One for both dialogs, so that a defeat is one impression. */
  readonly #teaser = new OfferTeaser();

  protected override firstUpdated(): void {
    const { view } = this.frame;
    this.#sound('defeat');
    this.game.track('defeat_open', { stage: view.stage, reason: reasonOf(view) });
  }

  protected override render(): TemplateResult {
    const { view } = this.frame;
    const { t } = this.#words;
    const isLost = view.status.type === 'lost';
    const problem = isLost ? undefined : (this.problem ?? this.game.run.declined);
    const dialog = html`<vira-dialog heading=${t.defeat}>
      <div class="layout">
        <div class="story">${this.#story(view)}</div>
        <div class="choices">
          ${
            problem
              ? html`<p class="problem" role="alert">${explain(problem.code, this.#kitWords)}</p>`
              : nothing
          }
          ${isLost ? this.#waysOut(view) : this.#waysOn(view)}
        </div>
      </div>
      ${Object.assign(this.#teaser, { game: this.game })}
    </vira-dialog>`;
    // A new dialog takes the focus, which the button that was pressed would otherwise lose.
    return html`${definitions(pieceGradients)} ${keyed(isLost, dialog)}`;
  }

  #story(view: RunView): TemplateResult {
    const words = this.#words;
    const { t } = words;
    const missing = view.goals.filter((goal) => !isMet(goal));
    const reason = reasonOf(view);
    const drops = view.nextDrops
      .map((element) => words.of(gameStrings).elements[element])
      .join(', ');
    return html`<p class="reason">${t.reasons[reason]}</p>
      <div class="shortfall">
        ${guardian(view.stage, 'sad')}
        <div class="plaque">
          <span class="tag">${t.missing}</span>${goalCounters(missing, words)}
          <span class="visually-hidden">${describeGoals(missing, words)}</span>
        </div>
      </div>
      ${
        reason === 'out-of-moves'
          ? html`<div class="drops" role="img" aria-label="${t.nextDrops}: ${drops}">
              <span class="tag">${t.nextDrops}</span>
              ${view.nextDrops.map((element) => icon(gemArt(element)))}
            </div>`
          : nothing
      }`;
  }

  #waysOn(view: RunView): TemplateResult {
    const { game, me } = this;
    const [{ t }, words] = [this.#words, this.#kitWords];
    const { inventoryBoosters: stock, terms } = me.booster;
    const cost: Goods = stock.revive > 0 ? { revive: 1 } : terms.revive.price;
    const shortage = shortageOf(cost, me, words);
    const canUndo = stock.undo > 0 && checkBooster(view, 'undo').ok;
    const isOff = !game.run.isOnline;
    return html`<p id="continues" class="sentence">${t.continuesLeft(view.revivesLeft)}</p>
      <button
        class="button primary"
        part="button primary-button"
        aria-describedby="continues purse"
        ?disabled=${isOff || shortage !== undefined}
        aria-busy=${this.isBusy}
        @click=${this.#revive}
      >
        ${this.isConfirming ? t.confirm : t.extraMoves(view.reviveMoves)}
        <span class="cost">${price(cost, words)}</span>
      </button>
      <p id="purse" class="sentence purse">
        ${purse(cost, me, words)} <span class="short">${shortage}</span>
        ${shortage && cost.gems ? html`<button class="link" @click=${() => showShelf(game, 'gems')}>${t.getGems}</button>` : nothing}
      </p>
      ${
        game.ads.offers('revive')
          ? html`<button
              class="button video"
              part="button"
              ?disabled=${isOff}
              @click=${this.#watch}
            >
              ${videoEmblem()} ${t.video(view.reviveMoves)}
            </button>`
          : nothing
      }
      ${
        canUndo
          ? html`<button
              class="button"
              part="button"
              ?disabled=${isOff}
              @click=${() => this.#use({ booster: 'undo' })}
            >
              ${nameOf('undo', words)} <span class="cost">${price({ undo: 1 }, words)}</span>
            </button>`
          : nothing
      }
      <button
        class="button give-up"
        part="button"
        ?disabled=${isOff}
        @click=${() => game.run.giveUp()}
      >
        ${t.giveUp}
      </button>`;
  }

  #waysOut(view: RunView): TemplateResult {
    const { game } = this;
    const words = this.#words;
    const { t } = words;
    const hitLimit =
      view.movesLeft === 0 && view.revivesLeft === 0 && view.tally.boosters.revive > 0;
    return html`${hitLimit ? html`<p class="sentence">${t.noContinues}</p>` : nothing}
      <button
        class="button primary"
        part="button primary-button"
        aria-busy=${game.launcher.isBusy}
        @click=${() => game.play(view.stage)}
      >
        ${t.again} <span class="cost">${price({ energy: this.me.energy.stageCost }, words)}</span>
      </button>
      <div class="pair">
        <button class="button" part="button" @click=${() => game.go('map')}>
          ${mapEmblem()} ${t.map}
        </button>
        <button class="button" part="button" @click=${() => game.go('home')}>
          ${homeEmblem()} ${t.home}
        </button>
      </div>`;
  }

  #revive({ detail: taps }: MouseEvent): void {
    const { inventoryBoosters, terms } = this.me.booster;
    // A double tap is not a confirmation.
    if (this.isBusy || taps > 1) return;
    if (inventoryBoosters.revive > 0) void this.#use({ booster: 'revive' });
    else if (this.isConfirming) void this.#use({ booster: 'revive', price: terms.revive.price });
    else this.isConfirming = true;
  }

  async #watch(): Promise<void> {
    if (this.isBusy) return;
    if (await this.game.ads.watch('revive')) await this.#use({ booster: 'revive', video: true });
  }

  async #use(order: BoosterOrder): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.#sound('pick');
    this.problem = undefined;
    this.problem = await this.game.run.boost(order);
    this.isBusy = this.isConfirming = false;
  }
}

define('fusion-defeat', FusionDefeat);
