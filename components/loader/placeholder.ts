const CSS_TEXT =
  ':host{display:block;box-sizing:border-box}:host([hidden]){display:none}' +
  'div{display:flow-root;min-height:100%}div::before{content:"";float:left}' +
  'p{margin:0;padding:96px 24px;color:#fff;font:18px sans-serif;text-align:center}' +
  'button{display:block;margin:16px auto;padding:12px 24px;font:inherit}';

const WORDS = {
  load_failed: ['O jogo não carregou.', 'The game did not load.'],
  unsupported_browser: ['Atualize o navegador para jogar.', 'Update your browser to play.'],
  retry: ['Tentar de novo', 'Try again'],
};

/**
 * Gives a tag its game's box, and returns it. It lives in the shadow root that the game will take
 * over, so the page gains no style and the tag keeps its children.
 */
export function holdPlace(element: Element, css: string): Element {
  const root = element.attachShadow({ mode: 'open' });
  if ('adoptedStyleSheets' in document) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(CSS_TEXT + css);
    root.adoptedStyleSheets = [sheet];
  }
  return root.appendChild(document.createElement('div'));
}

/** With no game to draw a state of its own, the box says what is wrong. */
export function complain(
  element: Element,
  box: Element,
  code: 'load_failed' | 'unsupported_browser',
  message: string,
  retry?: () => void,
): void {
  const language = Number(/^en/i.test(element.getAttribute('lang') ?? ''));
  const add = (parent: Element, tag: string, words: string[]): HTMLElement =>
    parent.appendChild(
      Object.assign(document.createElement(tag), { textContent: words[language] }),
    );
  const notice = add(box, 'p', WORDS[code]);
  notice.setAttribute('role', 'alert');
  if (retry) add(notice, 'button', WORDS.retry).onclick = retry;
  const detail = { code, message };
  element.dispatchEvent(new CustomEvent('vira-error', { detail, bubbles: true, composed: true }));
}
