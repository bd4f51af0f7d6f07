// The one script that a page needs. It fetches a game only when that game's tag appears.

type Load = () => Promise<unknown>;

const games = new Map<string, Load>([
  ['penalty-arena', () => import('./penalty-arena/index.ts')],
  ['fusion-board', () => import('./fusion-board/index.ts')],
  ['jogadas-machine', () => import('./jogadas-machine/index.ts')],
]);

const LONGEST_PAUSE_MS = 30_000;

function discover(): void {
  for (const [tag, load] of games) {
    // A live collection is cached by the browser, so a busy page pays almost nothing for this.
    const elements = document.getElementsByTagName(tag);
    if (elements.length === 0) continue;
    games.delete(tag);
    void keepLoading(load, elements);
  }
  if (games.size === 0) observer.disconnect();
}

async function keepLoading(load: Load, elements: Iterable<Element>): Promise<void> {
  const notices = new Map<Element, HTMLElement>();
  let retry = (): void => undefined;
  for (let pause = 1000; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      await load();
      return notices.forEach((notice) => notice.remove());
    } catch (cause) {
      for (const element of elements) {
        if (!notices.has(element))
          notices.set(
            element,
            complain(element, cause, () => retry()),
          );
      }
    }
    await new Promise<void>((resolve) => setTimeout((retry = resolve), pause));
  }
}

/** With no game to draw its own offline state, the tag gets a plain one in the page's own style. */
function complain(element: Element, cause: unknown, retry: () => void): HTMLElement {
  const [text, action] = /^en/i.test(element.getAttribute('lang') ?? '')
    ? ['The game did not load. ', 'Try again']
    : ['O jogo não carregou. ', 'Tentar de novo'];
  const notice = Object.assign(document.createElement('p'), { role: 'alert' });
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    onclick: retry,
  });
  button.append(action);
  notice.append(text, button);
  const detail = { code: 'load_failed', message: String(cause) };
  element.dispatchEvent(new CustomEvent('vira-error', { detail, bubbles: true, composed: true }));
  return element.appendChild(notice);
}

const observer = new MutationObserver(discover);
observer.observe(document, { childList: true, subtree: true });
discover();
