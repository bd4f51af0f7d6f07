import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Slide } from '../../party/fusion/rules/board.ts';
import type { Booster } from '../../party/fusion/rules/intent.ts';
import type { RunView } from '../../party/fusion/rules/view.ts';
import { AccountController } from '../account/account-controller.ts';
import '../account/balance.ts';
import { baseStyles, rootStyles } from '../core/base.styles.ts';
import '../core/connection-notice.ts';
import { GameElement } from '../core/game-element.ts';
import { Locale } from '../core/locale.ts';
import { Sound } from '../core/sound.ts';
import { buttonStyles, themeStyles } from '../core/theme.styles.ts';
import { definitions } from './art/drawing.ts';
import { pieceGradients } from './art/pieces.ts';
import { ConsentGate } from './consent-gate.ts';
import { defeatDialog, reviveDialog } from './dialogs/defeat.ts';
import { dialogStyles } from './dialogs/dialogs.styles.ts';
import { pauseDialog } from './dialogs/pause.ts';
import { replacedDialog } from './dialogs/replaced.ts';
import { victoryDialog } from './dialogs/victory.ts';
import { fusionBoardStyles } from './fusion-board.styles.ts';
import { panelStyles } from './panels.styles.ts';
import { track } from './reports.ts';
import { RunController, type RunFrame } from './run-controller.ts';
import { cuePlayer } from './sounds.ts';
import './stage/stage.ts';
import { strings } from './strings.ts';
import './title/title.ts';

/**
 * Dragon Fusion: a match-3 game in which long matches fuse into dragons.
 *
 * @tag fusion-board
 * @attr host - The server's address. By default, where the script came from.
 * @attr partner - By default, `demo`.
 * @attr lang - `pt-BR` (the default) or `en`.
 * @attr token - A JWT that the partner signed for its user. Removing it signs out.
 * @fires fusion-move - The room played a swap: `{score, movesLeft}`.
 * @fires fusion-end - `{runId, stage, score, result}`, with `stars` if won and `reason` if lost.
 * @fires vira-analytics - `{name, stage, ...}`: `level_start`, `move_made`, `booster_used`,
 *   `level_end`, `victory_open`, `defeat_open`, `continue_accept` and `give_up`. With no `stage`:
 *   `consent_open`, `consent_accept`, `consent_manage`, `consent_ads`, `consent_withdraw` and
 *   `privacy_link_open`.
 * @fires vira-login-request
 * @fires vira-token-expiring
 * @fires vira-ready
 * @fires vira-error - `{code, message}`.
 * @cssprop --vira-height
 */
export class FusionBoard extends GameElement {
  static override styles = [
    baseStyles,
    rootStyles,
    themeStyles,
    buttonStyles,
    panelStyles,
    dialogStyles,
    fusionBoardStyles,
  ];

  @state() private isPaused = false;
  /** The last view that the board came to rest on. A result is shown after the cascade that led to it. */
  @state() private rested?: RunView;

  readonly #locale = new Locale(this, strings);
  readonly #sound = cuePlayer(new Sound(this));
  readonly #run = new RunController(this);
  readonly #account = new AccountController(this);
  readonly #gate = new ConsentGate(this.#account, this.#run);

  protected override begin(): void {
    this.isPaused = false;
    this.#account.begin();
    this.#gate.begin();
    this.#run.reset();
  }

  protected override renderGame(): TemplateResult {
    const run = this.#run;
    const { status, problem } = run.connection;
    const isReplaced = problem?.code === 'replaced';
    return html`${definitions(pieceGradients)}
      ${run.frame ? keyed(run.frame.runId, this.#stage(run.frame)) : this.#title()}
      ${isReplaced ? replacedDialog(this.#locale, () => run.retry()) : this.#dialog()}
      ${this.#account.render()}
      <vira-connection
        ?hidden=${this.#account.isOpen}
        .status=${status}
        .problem=${isReplaced ? undefined : problem}
        @retry=${() => run.retry()}
      ></vira-connection>`;
  }

  #title(): TemplateResult {
    return html`<fusion-title
      .stages=${this.#run.stages}
      .starting=${this.#run.isStarting && this.#run.connection.status !== 'offline'}
      @start=${({ detail }: CustomEvent<number>) => this.#start(detail)}
    >
      <vira-balance
        .value=${this.#account.me?.balances.vira}
        @open-wallet=${() => this.#account.open('wallet')}
      ></vira-balance>
    </fusion-title>`;
  }

  #stage(frame: RunFrame): TemplateResult {
    return html`<fusion-stage
      .frame=${frame}
      .offline=${!this.#run.isOnline}
      @swap=${({ detail }: CustomEvent<Slide>) => this.#run.swap(detail)}
      @boost=${({ detail }: CustomEvent<Booster>) => this.#run.press(detail)}
      @pause=${() => (this.isPaused = true)}
      @caught-up=${this.#onCaughtUp}
    ></fusion-stage>`;
  }

  #dialog(): TemplateResult | typeof nothing {
    const [run, words] = [this.#run, this.#locale];
    const view = run.frame?.view;
    if (!view) return nothing;
    const giveUp = (): void => void run.press('give-up');
    const goHome = (): void => run.goHome();
    const { status, stage } = view;
    if (status.type === 'playing') {
      const resume = (): void => void (this.isPaused = false);
      const openPrivacy = (): void => this.#account.open('privacy');
      return this.isPaused ? pauseDialog(view, words, { resume, giveUp, openPrivacy }) : nothing;
    }
    if (this.rested?.turn !== view.turn) return nothing;
    switch (status.type) {
      case 'out-of-moves':
        return reviveDialog(view, words, { revive: () => void run.press('revive'), giveUp });
      case 'lost':
        return defeatDialog(view, status.reason, words, {
          again: () => this.#start(stage),
          goHome,
        });
      case 'won':
        return victoryDialog(
          {
            view,
            stars: status.stars,
            bestScore: run.stages?.[stage - 1]?.bestScore ?? 0,
            isLastStage: stage === run.stages?.length,
            start: (id) => this.#start(id),
            goHome,
          },
          words,
        );
    }
  }

  #start(stage: number): void {
    this.isPaused = false;
    void this.#gate.start(stage);
  }

  #onCaughtUp({ detail: view }: CustomEvent<RunView>): void {
    const before = this.rested;
    this.rested = view;
    if (view.status.type === 'playing') return;
    this.isPaused = false;
    // A reconnection, or giving up when out of moves, comes to rest on a result already told.
    if (before?.turn === view.turn && before.status.type !== 'playing') return;
    const won = view.status.type === 'won';
    this.#sound(won ? 'victory' : 'defeat');
    track(this, view.stage, { name: won ? 'victory_open' : 'defeat_open' });
  }
}
