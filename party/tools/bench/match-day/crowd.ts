import { setTimeout as sleep } from 'node:timers/promises';
import { seededChance } from '../../../platform/chance.ts';
import type { Contestant } from './contestant.ts';
import { playMatch } from './play.ts';
import { SCRIPT } from './script.ts';
import { cpuMs, residentKiB } from './usage.ts';

/** How many matches are being opened at a time while a crowd grows. */
const ENTRANCES = 16;
/** A server that is overwhelmed lets newcomers in ever more slowly. */
const LONGEST_GROWTH_MS = 4 * 60_000;
const PAUSE_AFTER_FAILURE_MS = 1000;

/** What happened while a crowd was watched. */
export interface Observation {
  seconds: number;
  /** In milliseconds, one for each decision. */
  roundTrips: number[];
  matches: number;
  cpuMs: number;
  /** One for each second. */
  residentKiB: number[];
}

/** Keeps so many matches going at once: as each ends, another begins. */
export class Crowd {
  /** By message, from the first match to the last. */
  readonly #failures = new Map<string, number>();
  readonly #lanes: Promise<void>[] = [];
  readonly #chance = seededChance(1);
  #roundTrips: number[] = [];
  #matches = 0;
  #isLeaving = false;

  /** `paceMs` is the time from one decision of a match to the next, or 0 for no pause. */
  constructor(
    private readonly contestant: Contestant,
    private readonly paceMs: number,
  ) {}

  /** Each newcomer hurries to a different point of its first match, so all stages are always in play. */
  async grow(size: number): Promise<void> {
    const deadline = performance.now() + LONGEST_GROWTH_MS;
    const entrance = async (): Promise<void> => {
      while (this.#lanes.length < size && performance.now() < deadline) {
        const headStart = this.#lanes.length % SCRIPT.length;
        await new Promise<void>((entered) => this.#lanes.push(this.#lane(headStart, entered)));
      }
    };
    await Promise.all(Array.from({ length: ENTRANCES }, entrance));
    if (this.#lanes.length >= size) return;
    await this.leave();
    throw new Error(`Only ${this.#lanes.length} of ${size} matches got in. Is the machine busy?`);
  }

  async observe(seconds: number): Promise<Observation> {
    const { pid } = this.contestant;
    const [start, cpuBefore, matchesBefore] = [performance.now(), cpuMs(pid), this.#matches];
    const resident: number[] = [];
    this.#roundTrips = [];
    while (resident.length < seconds) {
      await sleep(Math.max(0, start + (resident.length + 1) * 1000 - performance.now()));
      resident.push(residentKiB(pid));
    }
    return {
      seconds: (performance.now() - start) / 1000,
      roundTrips: [...this.#roundTrips],
      matches: this.#matches - matchesBefore,
      cpuMs: cpuMs(pid) - cpuBefore,
      residentKiB: resident,
    };
  }

  /** Plays every match out with no more pauses, and says how many have failed since the start. */
  async leave(): Promise<number> {
    this.#isLeaving = true;
    await Promise.all(this.#lanes);
    for (const [message, times] of this.#failures) console.error(`${times} × ${message}`);
    return [...this.#failures.values()].reduce((sum, times) => sum + times, 0);
  }

  async #lane(headStart: number, entered: () => void): Promise<void> {
    const beat = this.#metronome();
    const before = async (decision: number): Promise<void> => {
      if (decision < headStart) return;
      headStart = 0;
      entered();
      if (this.paceMs > 0 && !this.#isLeaving) await beat();
    };
    const timed = (ms: number): void => void this.#roundTrips.push(ms);
    while (!this.#isLeaving) {
      try {
        await playMatch(this.contestant.players, { before, timed });
        this.#matches++;
      } catch (error) {
        this.#failures.set(String(error), (this.#failures.get(String(error)) ?? 0) + 1);
        await sleep(PAUSE_AFTER_FAILURE_MS);
        entered();
      }
    }
  }

  /** A lane keeps its own beat whatever the server does, so that a stall does not line lanes up. */
  #metronome(): () => Promise<void> {
    let due = this.#chance.integer(0, this.paceMs);
    return async () => {
      const now = performance.now();
      due += this.paceMs * Math.max(1, Math.ceil((now - due) / this.paceMs));
      await sleep(due - now);
    };
  }
}
