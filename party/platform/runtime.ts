import { secureChance } from './chance.ts';
import { systemClock, type Clock } from './clock.ts';
import type { Env } from './host.ts';
import { logFault } from './log.ts';
import { Meter } from './meter.ts';
import { Refusal } from './refusal.ts';
import type { Chance } from './rules/chance.ts';
import { Tokens } from './tokens.ts';

export interface RuntimeOptions {
  /** The environment's variables. `VIRA_SECRET` must be among them. */
  variables: Env;
  clock?: Clock;
  chance?: Chance;
  /** Hears of faults: errors that are not refusals. */
  report?: (error: unknown) => void;
  /** Hears of work that goes on after its event was answered. */
  watch?: (work: Promise<unknown>) => void;
}

/** What the rooms of one server process share: time, chance, keys and cached answers. */
export class Runtime {
  readonly clock: Clock;
  readonly chance: Chance;
  readonly tokens: Tokens;
  readonly report: (error: unknown) => void;
  /** Differs after a restart, and not after a mere eviction, so a room can tell the two apart. */
  readonly boot = secureChance.hex(8);
  readonly cache = new Map<string, { until: number; value: unknown }>();
  readonly meter = new Meter();
  readonly startedAt: number;
  readonly #variables: Env;
  readonly #watch: RuntimeOptions['watch'];

  constructor(options: RuntimeOptions) {
    this.clock = options.clock ?? systemClock;
    this.startedAt = this.clock.now();
    this.chance = options.chance ?? secureChance;
    this.#variables = options.variables;
    this.tokens = new Tokens(this.variable('VIRA_SECRET'), this.clock);
    const tell = options.report ?? ((error: unknown) => logFault(options.variables, error));
    this.report = (error) => {
      this.meter.add('faults');
      tell(error);
    };
    this.#watch = options.watch;
  }

  /** The host keeps one process for as long as it is up, so a new `boot` is surely a restart. */
  get isResident(): boolean {
    return this.variable('VIRA_RESIDENT') !== undefined;
  }

  /** An empty variable counts as unset. */
  variable(name: string): string | undefined {
    const value = this.#variables[name];
    return typeof value === 'string' && value !== '' ? value : undefined;
  }

  background(work: Promise<unknown>): void {
    const reported = work.catch(this.report);
    this.#watch?.(reported);
  }

  /** What an outsider may learn of an error. A fault is reported here, and its detail kept back. */
  refusalFor(error: unknown): Refusal {
    if (error instanceof Refusal) {
      this.meter.add('refusals', error.code);
      return error;
    }
    this.report(error);
    return new Refusal('internal', 'Something went wrong on the server.');
  }
}

let ofThisProcess: Runtime | undefined;

/** The in-memory host brings its own runtime; a real one has only variables. */
export function runtimeOf(env: Env): Runtime {
  if (env.runtime instanceof Runtime) return env.runtime;
  return (ofThisProcess ??= new Runtime({ variables: env }));
}
