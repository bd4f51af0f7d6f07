import type { Scene } from './scene.ts';

/** How the server took one input. */
export interface Outcome {
  /** The code of its refusal. */
  refusal?: string;
  /** What was wrong with the answer itself. */
  fault?: string;
}

const FAULTS = ['internal', 'unavailable'];

/** What a match writes when it reports an impossible move: the evidence, and the letter's way out. */
const REPORTING = /^reports\/|^match\/\S+ (offences:|outbox:|agenda$)/;

type State = Record<string, string>;

function changesBetween(before: State, after: State): string[] {
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  const isReported = keys.some((key) => key.includes(' offences:'));
  return isReported ? keys.filter((key) => !REPORTING.test(key)) : keys;
}

/** Holds each input to the rule: no fault, and if it is refused, no change. */
export class Judge {
  examined = 0;
  readonly faults: string[] = [];
  /** How many inputs were accepted, for each route and party that was tried. */
  readonly accepted: Record<string, number> = {};
  #before?: State;

  constructor(private readonly scene: Scene) {}

  /** Something other than an input may have changed the server. */
  forget(): void {
    this.#before = undefined;
  }

  async examine(where: string, input: string, send: () => Promise<Outcome>): Promise<Outcome> {
    const before = this.#before ?? (await this.scene.state());
    const outcome = await send();
    const { refusal } = outcome;
    let { fault } = outcome;
    const after = (this.#before = await this.scene.state());
    if (refusal && FAULTS.includes(refusal)) fault ??= refusal;
    const changed = refusal ? changesBetween(before, after) : [];
    if (changed.length > 0) fault ??= `${refusal} changed ${changed.slice(0, 6).join(', ')}`;
    if (fault) this.faults.push(`${where}: ${fault}, on ${input.slice(0, 400)}`);
    this.accepted[where] = (this.accepted[where] ?? 0) + Number(!refusal && !fault);
    this.examined++;
    return outcome;
  }
}
