import type { MatchDialog } from './dialogs.ts';

/** Asks the match screen around an element, however deep, for a dialog. Without one, it closes. */
export function openDialog(from: Element, detail?: MatchDialog): void {
  from.dispatchEvent(new CustomEvent('open-dialog', { detail, bubbles: true, composed: true }));
}
