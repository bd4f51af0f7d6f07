/** The package's version, which two copies on one page compare. */
export const VERSION = '0.1.0';

/** Two copies of one version are alike, so only a difference is worth a word. */
export function warnOfVersion(first: string, second: string): void {
  if (first === second) return;
  console.warn(`Vira Arcade ${second} is ignored: ${first} is already on this page.`);
}
