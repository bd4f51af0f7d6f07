import { serversIdle } from './server.ts';

/** Only a broken story waits this long, even on a very slow machine. */
const PATIENCE_MS = 20_000;

const nextFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);

/** Every element under `root`, through its shadow roots. */
function descendants(root: Element, into: Element[] = []): Element[] {
  for (const child of [...(root.shadowRoot?.children ?? []), ...root.children]) {
    into.push(child);
    descendants(child, into);
  }
  return into;
}

/** Looks on every frame until `find` gives something. */
export async function until<Value>(find: () => Value, what: string): Promise<NonNullable<Value>> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const value = find();
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`The story never drew ${what}.`);
    await nextFrame();
  }
}

/** The first match, once it is there. In `path`, ` >> ` crosses any number of shadow roots. */
export function found(root: Element, path: string): Promise<HTMLElement> {
  const inside = (parents: Element[], selector: string): Element[] =>
    parents.flatMap((parent) => descendants(parent)).filter((it) => it.matches(selector));
  const isReady = (it: Element): it is HTMLElement => it.matches(':defined');
  return until(() => path.split(' >> ').reduce(inside, [root]).find(isReady), path);
}

export async function press(root: Element, path: string): Promise<void> {
  (await found(root, path)).click();
}

/** Resolves when `path` is drawn, the server is idle, and a frame has added or removed nothing. */
export async function drawn(root: Element, path: string): Promise<void> {
  for (;;) {
    await found(root, path);
    const before = descendants(root).length;
    await serversIdle();
    await nextFrame();
    if (descendants(root).length === before) return;
  }
}
