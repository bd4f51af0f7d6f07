import { html, type TemplateResult } from 'lit';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import '../ghost/race.ts';
import type { RunFrame } from '../run-controller.ts';
import type { FusionScreen } from '../screen.ts';
import { BracketController } from './bracket-controller.ts';
import './result.ts';
import './versus.ts';

/** What a challenge adds to the play screen, all fed by one connection to its bracket. */
export class Contest {
  readonly #bracket: BracketController;

  constructor(private readonly host: FusionScreen & { frame: RunFrame }) {
    this.#bracket = new BracketController(host);
    this.#bracket.follow(host.frame.view.challenge?.bracketId);
  }

  /** `rested` is the view that the board last came to rest on, so no cascade is given away. */
  standing(frame: RunFrame, rested?: RunView): TemplateResult {
    const { view, connection } = this.#bracket;
    if (frame.view.challenge?.kind === 'ghost') {
      return html`<fusion-ghost-race
        slot="coach"
        .game=${this.host.game}
        .frame=${frame}
        .rested=${rested}
        .bracket=${view}
      ></fusion-ghost-race>`;
    }
    return html`<fusion-versus
      slot="coach"
      .score=${(rested ?? frame.view).score}
      .bracket=${view}
      .offline=${connection.status === 'offline' || connection.status === 'closed'}
    ></fusion-versus>`;
  }

  result(frame: RunFrame): TemplateResult {
    return html`<fusion-challenge-result
      .game=${this.host.game}
      .frame=${frame}
      .bracket=${this.#bracket.view}
    ></fusion-challenge-result>`;
  }
}
