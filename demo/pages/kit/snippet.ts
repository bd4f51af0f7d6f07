/** A game's tag, from which both the snippet and the playground's preview are made. */
export interface Embed {
  tag: string;
  attributes: Record<string, string>;
}

const quoted = (value: string): string =>
  `"${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;

export function snippetOf({ tag, attributes }: Embed): string {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}=${quoted(value)}`);
  const inside = pairs.length > 2 ? `\n  ${pairs.join('\n  ')}\n` : ` ${pairs.join(' ')}`;
  return `<script type="module" src="${location.origin}/embed.js"></script>\n<${tag}${inside}></${tag}>`;
}
