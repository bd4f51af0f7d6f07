import type { Flaw, Sheet } from '../../../party/partners/protocol.ts';
import {
  differences,
  isSame,
  isTree,
  valueAt,
  type Difference,
  type Path,
} from '../../../party/partners/rules/difference.ts';

export const isWithin = (path: Path, outer: Path): boolean =>
  outer.every((step, index) => String(step) === String(path[index]));

function withValue(root: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (Array.isArray(root)) return root.with(Number(step), inner);
  const entries = Object.entries({ ...(isTree(root) ? root : {}), [step]: inner });
  return Object.fromEntries(entries.filter(([, it]) => it !== undefined));
}

/** My edits over what someone else has saved since. Where both touched one value, mine stands. */
function merged(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(base, mine)) return theirs;
  if (!isTree(base) || !isTree(mine) || !isTree(theirs)) return mine;
  const entries = Object.keys({ ...theirs, ...mine }).map((key) => [
    key,
    merged(base[key], mine[key], theirs[key]),
  ]);
  return Object.fromEntries(entries.filter(([, it]) => it !== undefined));
}

/** The configuration as it is being edited, beside the revision that it departs from. */
export class Draft {
  value: unknown;
  flaws: Flaw[] = [];
  /** The field in hand keeps its text as typed, until it is left. */
  typing?: { key: string; text: string };
  /** The groups that are unfolded. */
  readonly opened = new Set<string>();
  #sheet: Sheet;

  constructor(
    sheet: Sheet,
    readonly changed: () => void,
  ) {
    this.#sheet = sheet;
    this.value = sheet.effective;
  }

  get revision(): number {
    return this.#sheet.revision;
  }

  get changes(): Difference[] {
    return differences(this.#sheet.effective, this.value);
  }

  at(path: Path): unknown {
    return valueAt(this.value, path);
  }

  isEdited(path: Path): boolean {
    return !isSame(valueAt(this.#sheet.effective, path), this.at(path));
  }

  /** `undefined` removes it. */
  set(path: Path, value: unknown): void {
    this.value = withValue(this.value, path, value);
    this.flaws = this.flaws.filter((it) => !isWithin(it.path, path) && !isWithin(path, it.path));
    this.changed();
  }

  blame(flaws: Flaw[]): void {
    this.flaws = flaws;
    for (const { path } of flaws) {
      path.forEach((_, index) => this.opened.add(path.slice(0, index + 1).join('.')));
    }
    this.changed();
  }

  /** Moves on to a later revision, keeping what was edited. */
  follow(sheet: Sheet): void {
    if (sheet.revision <= this.revision) return;
    this.value = merged(this.#sheet.effective, this.value, sheet.effective);
    this.#sheet = sheet;
  }

  reset(sheet = this.#sheet): void {
    this.#sheet = sheet;
    this.typing = undefined;
    this.set([], sheet.effective);
  }
}
