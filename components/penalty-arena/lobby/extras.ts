import { html, type TemplateResult } from 'lit';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import type { AccountController } from '../../account/account-controller.ts';
import type { Guide } from '../guide.ts';
import type { Journey } from '../journey.ts';
import { facesBot } from '../match/standpoint.ts';
import './aftermath.ts';
import { AFTERMATH_STRINGS } from './aftermath.strings.ts';
import { rematchButton, rematchStage } from './rematch.ts';

export interface Extras {
  result: TemplateResult;
  /** The result's main button, unless it is the usual one. */
  again?: TemplateResult;
}

/** The full result screen, with each of its buttons tied to an action. */
export function extrasOf(
  view: MatchView,
  journey: Journey,
  account: AccountController,
  guide: Guide,
): Extras {
  const { me, game } = account;
  const { matchId, send, heard, isConnected } = journey;
  const t = game.wording.of(AFTERMATH_STRINGS);
  const takings = me?.arena.lastTakings;
  const stage = facesBot(view) ? undefined : rematchStage(view, heard?.rematch, isConnected);
  const rematch = (): void =>
    journey.offerRematch((problem) => {
      game.emit('vira-error', problem);
      // One of the two has begun another match. If it is this player, they are led to it.
      if (problem.code === 'already_playing') guide.begin();
    });

  const result = html`<arena-aftermath
    .view=${view}
    .matchId=${matchId}
    .takings=${takings?.matchId === matchId ? takings : undefined}
    .lastRated=${me?.ladder.last}
    .stage=${stage}
    @rematch=${rematch}
    @replay=${() => guide.review(matchId)}
    @coach=${() => account.show(() => import('../coach/coach.ts'), { view })}
    @report=${() => account.show(() => import('../report/report.ts'), { send })}
    @open-boxes=${() => account.open('boxes')}
    @go-home=${() => journey.goHome()}
  ></arena-aftermath>`;
  // Friends want each other again, and not the queue.
  const friendly =
    stage === 'left'
      ? html`<button
          class="button primary"
          part="button primary-button"
          @click=${() => guide.visit('friend')}
        >
          ${t.inviteAgain}
        </button>`
      : stage && rematchButton(t, stage, rematch, true);

  return { result, again: view.kind === 'private' ? friendly : undefined };
}
