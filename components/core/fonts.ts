/** Under names of our own, so that a host page's text in the same typeface is never restyled. */
const FACES = {
  'lilita-one-latin-400': 'Vira Lilita One',
  'quicksand-latin-500': 'Vira Quicksand',
  'quicksand-latin-600': 'Vira Quicksand',
  'quicksand-latin-700': 'Vira Quicksand',
  'comfortaa-latin-700': 'Vira Comfortaa',
};

export const FONT_FILES: readonly string[] = Object.keys(FACES).map(
  (face) => `${face}-normal.woff2`,
);

export const scriptOrigin = (): string => new URL(import.meta.url).origin;

let registered = false;

/** A font declared inside a shadow root is ignored. A face is only fetched once text uses it. */
export function registerFonts(): void {
  if (registered) return;
  registered = true;
  for (const [face, family] of Object.entries(FACES)) {
    const source = `url(${scriptOrigin()}/fonts/${face}-normal.woff2)`;
    document.fonts.add(new FontFace(family, source, { weight: face.slice(-3), display: 'swap' }));
  }
}
