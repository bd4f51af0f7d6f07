import type { Problem } from '../../party/platform/rules/result.ts';

/** Not `host`: a link could otherwise send a player's token to a stranger's server. */
const ATTRIBUTES = new Set(
  'lang share-url match view wordmark logo logo-alt currency strings'.split(' '),
);
/** A `#` would start the address's fragment, so a colour may leave it out. */
const BARE_HEX = /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

const REFUSED = new Map([
  ['token', 'A token does not go in an address, which is logged. Send it with postMessage.'],
  ['host', 'A frame talks only to the server that it came from.'],
]);

/** Gives a game the attributes and theme in a frame's query, and says what it left out. */
export function applyQuery(game: HTMLElement, query: URLSearchParams): Problem[] {
  const mistakes: string[] = [];
  for (const [name, text] of query) {
    const refusal = REFUSED.get(name);
    if (refusal) mistakes.push(refusal);
    else if (ATTRIBUTES.has(name)) game.setAttribute(name, text);
    else if (name.startsWith('--vira-')) {
      const value = BARE_HEX.test(text) ? `#${text}` : text;
      const kind = kindOf(name);
      if (CSS.supports(kind, value)) game.style.setProperty(name, value);
      else mistakes.push(`${name}: "${text}" is not a ${kind}.`);
    }
  }
  return mistakes.map((message) => ({ code: 'bad_frame_query', message }));
}

function kindOf(property: string): string {
  if (property.startsWith('--vira-font-')) return 'font-family';
  if (property === '--vira-radius') return 'border-radius';
  return property === '--vira-height' ? 'height' : 'color';
}
