import type { Embed } from '../kit/snippet.ts';

/** Each sets the custom property `--vira-` and its name. */
export const COLOURS = ['background', 'action', 'secondary', 'panel'] as const;

/** By a game's tag, its own colours; by another name, a sample. In the order of `COLOURS`. */
export const PALETTES: Record<string, string[] | undefined> = {
  'penalty-arena': ['#0b1240', '#ffd21f', '#2f4fd8', '#1c2a86'],
  'fusion-board': ['#2c1345', '#ffd21f', '#7431bd', '#fff4de'],
  coffee: ['#2a1509', '#f2a33a', '#b3261e', '#5a3016'],
  forest: ['#06281c', '#b6f23a', '#12784a', '#0d4a31'],
};

/** The tag that the form's choices describe. It leaves out the colours that are the game's own. */
export function embedOf(chosen: (name: string) => string): Embed {
  const tag = chosen('tag');
  const own = PALETTES[tag];
  const colours = COLOURS.filter((name, i) => own && chosen(name) !== own[i]);
  const rules = [
    ...(chosen('width') ? [`max-width: ${chosen('width')}`] : []),
    ...(own ? ['--vira-height: 620px'] : []),
    ...colours.map((name) => `--vira-${name}: ${chosen(name)}`),
  ];
  const words = ['lang', ...(own ? ['currency', 'logo'] : ['wordmark'])];
  const attributes: [string, string][] = [
    ['partner', 'demo'],
    ...words.map((name): [string, string] => [name, chosen(name)]),
    ['style', rules.join(';\n         ')],
  ];
  return { tag, attributes: Object.fromEntries(attributes.filter(([, value]) => value)) };
}
