import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Slide } from '../../../party/fusion/rules/board.ts';
import type { Action } from '../../../party/fusion/rules/intent.ts';
import { viewOf, type Run } from '../../../party/fusion/rules/run.ts';
import type { Step } from '../../../party/fusion/rules/step.ts';
import { mustPlay } from '../../../party/fusion/rules/bots/play-out.ts';
import { define } from '../../core/define.ts';
import { GameElement } from '../../core/game-element.ts';
import { FusionBoard } from '../index.ts';
import type { RunFrame } from '../run-controller.ts';
import '../stage/stage.ts';

/** The stage on any run, such as one that starts on a drawn board, with the rules for a room. */
export class StagedRun extends GameElement {
  static override styles = FusionBoard.styles;

  @property({ attribute: false }) run!: Run;
  /** Keeps intents in `asked` until `answer` is called, as a slow network does. */
  @property({ type: Boolean }) slow = false;

  @state() private frame?: RunFrame;

  readonly asked: Action[] = [];

  answer(): void {
    const intent = this.asked.shift();
    if (!intent) return;
    const { run, steps } = mustPlay(this.run, intent);
    this.run = run;
    this.tell(steps);
  }

  /** With no steps, this is what follows a refusal or a reconnection. */
  tell(steps: readonly Step[] = []): void {
    this.frame = { runId: 'staged', view: viewOf(this.run), steps };
  }

  protected begin(): void {
    this.tell();
  }

  protected renderGame(): TemplateResult {
    const { turn } = this.run;
    return html`<fusion-stage
      .frame=${this.frame}
      @swap=${({ detail }: CustomEvent<Slide>) => this.ask({ type: 'run.swap', turn, ...detail })}
    ></fusion-stage>`;
  }

  /** A test plays a booster through this too, as the server would. */
  ask(intent: Action): void {
    this.asked.push(intent);
    if (!this.slow) queueMicrotask(() => this.answer());
  }
}

define('staged-run', StagedRun);
