import { html, nothing } from 'lit';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import type { KeyValue } from '../../client/transport.ts';

/** Set in a device's store once its tutorial is finished or skipped. */
export const TAUGHT = 'arena-tutorial';

let loading: Promise<unknown> | undefined;

/** The tutorial, for the slot of that name. Only a device that has yet to see it fetches it. */
export function firstMatchTutorial(store: KeyValue, view: MatchView): unknown {
  if (store.get(TAUGHT) !== undefined || !view.you) return nothing;
  // The match is played just as well without it.
  loading ??= import('./tutorial.ts').catch(() => undefined);
  return html`<arena-tutorial slot="tutorial" .store=${store} .view=${view}></arena-tutorial>`;
}
