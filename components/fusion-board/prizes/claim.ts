import { html, type TemplateResult } from 'lit';
import type { SeasonItem } from '../../../party/inbox/rules/slice.ts';
import type { Game } from '../game.ts';
import { prizeStrings } from './strings.ts';

export function showResult(game: Game, item: SeasonItem): void {
  game.show(() => import('./result.ts'), { item });
}

/** Leads to the result of a closed season. It is disabled while no prize is `waiting`. */
export const claimButton = (game: Game, waiting?: SeasonItem): TemplateResult =>
  html`<button
    class="button claim ${waiting ? 'primary' : ''}"
    part="button ${waiting ? 'primary-button' : ''}"
    ?disabled=${!waiting}
    @click=${() => waiting && showResult(game, waiting)}
  >
    ${game.game.wording.of(prizeStrings).claim}
  </button>`;
