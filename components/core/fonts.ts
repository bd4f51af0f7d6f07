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

/** Empty in the npm package, whose code a partner serves from a site of its own. */
export const scriptOrigin = (): string => /^https?:\/\/[^/]+/.exec(import.meta.url)?.[0] ?? '';

/** A font declared inside a shadow root is ignored. A face is only fetched once text uses it. */
export function registerFonts(origin = scriptOrigin()): void {
  if (!origin) return;
  // The page is asked, since the loader and the games each have a copy of this file.
  if ([...document.fonts].some(({ family }) => family.includes('Vira Lilita'))) return;
  for (const [face, family] of Object.entries(FACES)) {
    const source = `url(${origin}/fonts/${face}-normal.woff2)`;
    document.fonts.add(new FontFace(family, source, { weight: face.slice(-3), display: 'swap' }));
  }
}

/** Fetches faces ahead of their text, which would move if it were first drawn in a fallback. */
export function preloadFonts(faces: (keyof typeof FACES)[]): void {
  registerFonts();
  for (const face of faces) {
    document.fonts.load(`${face.slice(-3)} 1px "${FACES[face]}"`).catch(() => undefined);
  }
}
