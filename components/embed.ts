// The one script that a page needs. It fetches a game only when that game's tag appears.

const games = new Map<string, () => Promise<unknown>>([
  ['penalty-arena', () => import('./penalty-arena/index.ts')],
  ['fusion-board', () => import('./fusion-board/index.ts')],
  ['jogadas-machine', () => import('./jogadas-machine/index.ts')],
]);

function discover(): void {
  for (const [tag, load] of games) {
    // A live collection is cached by the browser, so a busy page pays almost nothing for this.
    const found = document.getElementsByTagName(tag);
    if (found.length === 0) continue;
    games.delete(tag);
    load().catch((cause: unknown) => {
      const detail = { code: 'load_failed', message: `<${tag}> did not load: ${String(cause)}` };
      for (const element of found) {
        element.dispatchEvent(
          new CustomEvent('vira-error', { detail, bubbles: true, composed: true }),
        );
      }
    });
  }
  if (games.size === 0) observer.disconnect();
}

const observer = new MutationObserver(discover);
observer.observe(document, { childList: true, subtree: true });
discover();
