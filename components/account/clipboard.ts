/**
 * Copies a code, and says whether that worked. If it did not, the code is left selected in the
 * element that shows it, to be copied by hand.
 */
export async function copyText(text: string, shown?: HTMLElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (!shown) return false;
    if (shown instanceof HTMLInputElement || shown instanceof HTMLTextAreaElement) {
      shown.focus({ preventScroll: true });
      shown.select();
    } else {
      getSelection()?.selectAllChildren(shown);
    }
    // Frames, plain HTTP and in-app browsers often have no clipboard API, but still have this.
    // oxlint-disable-next-line typescript/no-deprecated
    return document.execCommand('copy');
  }
}

/** A frame may have the API and not the permission. Only the player's own "no" ends it there. */
export const shareLink = (data: ShareData, otherwise: () => Promise<void>): Promise<void> =>
  navigator
    .share(data)
    .catch((error: unknown) => ((error as Error).name === 'AbortError' ? undefined : otherwise()));
