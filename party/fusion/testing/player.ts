import { seededChance } from '../../platform/chance.ts';
import type { MemoryHost } from '../../platform/hosts/memory.ts';
import type { Entry } from '../../platform/rules/chain.ts';
import type { TestSocket } from '../../platform/testing/test-socket.ts';
import { playerParty, playerRoom } from '../../player/protocol.ts';
import { configure, Guest, testArcade } from '../../testing/arcade.ts';
import type { Campaign, FusionSummary, LiveRun } from '../protocol.ts';
import { DEFAULT_CAMPAIGN } from '../rules/campaign/config.ts';
import { CREATURES } from '../rules/dragon/creatures.ts';
import type { Intent } from '../rules/intent.ts';
import type { LogLine } from '../rules/replay.ts';
import type { Stage } from '../rules/stage.ts';
import { greedyBot } from '../rules/bots/greedy.ts';
import { swapBy } from '../rules/bots/play-out.ts';
import { EMPTY_TALLY } from '../rules/tally.ts';
import { stageWith } from '../rules/testing/fixtures.ts';
import type { RunView, Stars } from '../rules/view.ts';

/** A campaign in which the first swap wins each stage, with three stars unless `changes` differ. */
export const easyStages = (length: number, changes: Partial<Stage> = {}): Stage[] =>
  Array.from({ length }, (_, i) =>
    stageWith({ id: i + 1, goals: [{ type: 'score', target: 1 }], starScores: [2, 3], ...changes }),
  );

/** Records a victory without playing it, as the run's room would. It takes none of their energy. */
export async function win(
  guest: Guest,
  stage: number,
  stars: Stars = 3,
  score = 9000,
): Promise<void> {
  const { standing, energy } = await guest.me();
  if (!standing.hasConsent) await guest.command({ type: 'consent.accept' });
  if (energy.stageCost > 0) await guest.grant({ asset: 'energy', amount: energy.stageCost });
  const { result, error } = await guest.command({ type: 'fusion.start', stage });
  if (error) throw new Error(error.message);
  await guest.host.rooms.call(playerParty, playerRoom(guest), {
    type: 'fusion.settle',
    runId: (result as LiveRun).runId,
    victory: { stars, score },
    score,
    tally: EMPTY_TALLY,
    usedGrants: [],
  });
}

/** Gives the creatures that a stage asks for and the guest lacks, from the weakest up. */
async function discoverFor(guest: Guest, stage: number): Promise<void> {
  const { discovered } = (await guest.me()).dragon;
  const { stages } = (await guest.http(`/api/fusion/campaign?partner=${guest.partner}`))
    .body as unknown as Campaign;
  const lacking = (stages[stage - 1]?.creatureGate ?? 0) - Object.keys(discovered).length;
  const unknown = CREATURES.filter(({ id }) => !discovered[id]).sort((a, b) => a.power - b.power);
  for (const { id } of unknown.slice(0, Math.max(0, lacking))) {
    await guest.grant({ asset: id, amount: 1 });
  }
}

/** Wins every stage that is left before `stage`. With too few `stars`, a gate stops it. */
export async function reach(guest: Guest, stage: number, stars: Stars = 3): Promise<void> {
  const { currentStage } = (await guest.me()).fusion.progress;
  for (let next = currentStage; next < stage; next++) {
    await win(guest, next, stars);
    if (next + 1 in DEFAULT_CAMPAIGN.creatureGates) await discoverFor(guest, next + 1);
  }
}

/** A guest in a run, who knows only what the socket has told them. */
export class Player {
  readonly #chance = seededChance(7);

  private constructor(
    readonly guest: Guest,
    readonly runId: string,
    public socket: TestSocket,
  ) {}

  /** On a new server, whose campaign is `stages` if they are given. */
  static async arrive(stages?: Stage[]): Promise<Player> {
    const host = testArcade();
    if (stages) await configure(host, { fusion: { stages } });
    return Player.start(await Guest.arrive(host), 1);
  }

  static async start(guest: Guest, stage: number): Promise<Player> {
    await guest.command({ type: 'consent.accept' });
    const { result } = await guest.command({ type: 'fusion.start', stage });
    const { runId } = result as LiveRun;
    return new Player(guest, runId, await guest.join('run', runId));
  }

  get host(): MemoryHost {
    return this.guest.host;
  }

  get view(): RunView {
    return this.socket.heard('run.state').at(-1)?.view as RunView;
  }

  /** The run's log, read from the server's storage. */
  get log(): Entry<LogLine>[] {
    return Object.entries(this.host.storage()[`run/${this.runId}`] ?? {})
      .filter(([key]) => key.startsWith('log:'))
      .map(([, text]) => (JSON.parse(text) as [number, Entry<LogLine>])[1]);
  }

  async summary(): Promise<FusionSummary> {
    return (await this.guest.me()).fusion;
  }

  async reconnect(): Promise<void> {
    this.socket = await this.guest.join('run', this.runId);
  }

  nextSwap(): Intent {
    return swapBy(greedyBot, this.view, this.#chance);
  }

  /** Sends an intent for the present turn. */
  send(intent: object): ReturnType<TestSocket['send']> {
    return this.socket.send({ turn: this.view.turn, ...intent });
  }

  /** Swaps until the stage is won or the moves run out. */
  async playOut(): Promise<void> {
    while (this.view.status.type === 'playing') {
      const { result, error } = await this.send(this.nextSwap());
      if (result === undefined) throw new Error(error?.message ?? 'No answer came.');
    }
  }
}
