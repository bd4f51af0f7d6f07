import { html, type TemplateResult } from 'lit';
import type { RematchView } from '../../../party/arena/rules/messages.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { seatOf } from '../match/standpoint.ts';
import type { AftermathStrings } from './aftermath.strings.ts';

/** `offered` is by this player, and `challenged` by the rival. */
export type RematchStage = 'open' | 'offered' | 'challenged' | 'left' | 'offline';

export function rematchStage(
  view: MatchView,
  rematch: RematchView | undefined,
  isConnected: boolean,
): RematchStage {
  if (!isConnected) return 'offline';
  if (!rematch?.isRivalHere) return 'left';
  if (rematch.offers.includes(seatOf(view, 'you'))) return 'offered';
  return rematch.offers.length > 0 ? 'challenged' : 'open';
}

export const rematchButton = (
  t: AftermathStrings,
  stage: RematchStage,
  ask: () => unknown,
  isMain = false,
): TemplateResult =>
  html`<button
    class="button ${isMain || stage === 'challenged' ? 'primary' : ''}"
    part="button ${isMain || stage === 'challenged' ? 'primary-button' : ''}"
    aria-label=${stage === 'challenged' ? t.acceptRematch : t.rematch}
    ?disabled=${stage !== 'open' && stage !== 'challenged'}
    @click=${ask}
  >
    ${stage === 'challenged' ? t.accept : t.rematch}
  </button>`;
