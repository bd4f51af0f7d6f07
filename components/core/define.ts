import { VERSION, warnOfVersion } from './version.ts';

type Stamped = CustomElementConstructor & { viraVersion?: string };

let hasCompared = false;

/** Registers a tag unless it is taken, as it is when a page has two copies of a game. */
export function define(tag: string, element: Stamped): void {
  const first: Stamped | undefined = customElements.get(tag);
  if (!first) {
    element.viraVersion = VERSION;
    customElements.define(tag, element);
  } else if (first.viraVersion && !hasCompared) {
    hasCompared = true;
    warnOfVersion(first.viraVersion, VERSION);
  }
}
