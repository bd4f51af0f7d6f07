export const TAGS = ['penalty-arena', 'fusion-board', 'jogadas-machine'];

/** The source of each module that `exports` in package.json names. */
export const ENTRIES: Record<string, string> = {
  index: 'components/index.ts',
  ...Object.fromEntries(TAGS.map((tag) => [tag, `components/${tag}/index.ts`])),
  client: 'components/client/index.ts',
  'google-ads': 'components/fusion-board/ads/google.ts',
  react: 'components/frameworks/react.ts',
  vue: 'components/frameworks/vue.ts',
};
