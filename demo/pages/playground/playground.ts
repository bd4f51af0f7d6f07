import { byId, make } from '../kit/dom.ts';
import { feedEntry } from '../kit/feed.ts';
import { snippetBox } from '../kit/snippet-box.ts';
import type { Embed } from '../kit/snippet.ts';
import { COLOURS, embedOf, PALETTES } from './design.ts';

const MOST_EVENTS = 50;

const EVENTS = [
  ...['vira-ready', 'vira-error', 'vira-login-request', 'vira-token-expiring', 'vira-analytics'],
  ...['arena-kick', 'arena-end', 'fusion-move', 'fusion-end', 'jogadas-draw', 'jogadas-view'],
];

const form = byId('controls', HTMLFormElement);
const [preview, events] = [byId('preview'), byId('events')];
const showSnippet = snippetBox();

const field = (name: string): { value: string } => form.elements.namedItem(name) as RadioNodeList;

/** The same game stays on the page, so a match goes on while its colours change. */
function showPreview({ tag, attributes }: Embed): void {
  const game = preview.querySelector(tag) ?? make(tag);
  for (const name of ['currency', 'logo', 'wordmark', 'style']) {
    if (!(name in attributes)) game.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (game.getAttribute(name) !== value) game.setAttribute(name, value);
  }
  if (!game.isConnected) preview.replaceChildren(game);
}

function update(): void {
  const { value: palette } = field('palette');
  PALETTES[palette === 'original' ? field('tag').value : palette]?.forEach((colour, i) => {
    field(COLOURS[i] ?? '').value = colour;
  });
  const embed = embedOf((name) => field(name).value.trim());
  showPreview(embed);
  showSnippet(embed);
}

form.addEventListener('input', ({ target }) => {
  const { type } = target as HTMLInputElement;
  const palette = form.querySelector<HTMLInputElement>('[name=palette]:checked');
  if (type === 'color' && palette) palette.checked = false;
  // Half an address is not worth fetching, so the logo waits for `change`.
  if (type !== 'url') update();
});
form.addEventListener('change', update);
form.addEventListener('submit', (event) => event.preventDefault());
byId('sample').addEventListener('click', () => {
  field('logo').value = `${location.origin}/parceiro/logo.svg`;
  update();
});

for (const name of EVENTS) {
  preview.addEventListener(name, (event) => {
    const { detail } = event as CustomEvent<unknown>;
    events.prepend(feedEntry(name, new Date(), detail ? JSON.stringify(detail) : ''));
    events.children[MOST_EVENTS]?.remove();
  });
}

update();
