import type { Client } from '../platform/client.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { ok, refuse, type Result } from '../platform/rules/result.ts';
import { Log } from '../platform/storage/log.ts';
import { record } from '../platform/storage/records.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import type { Action, Intent } from './rules/intent.ts';
import { replay, type LogLine } from './rules/replay.ts';
import {
  isOver,
  play,
  RULES_VERSION,
  startRun,
  viewOf,
  type Played,
  type Run,
} from './rules/run.ts';
import { runParty, type RunProtocol } from './schemas/run.ts';

type RunTx = Tx<RunProtocol>;
type Call<Type> = Extract<RunProtocol['call'], { type: Type }>;

interface Battle {
  stageId: number;
  seed: string;
  movesLeft: number;
  score: number;
}

const LOG = new Log<LogLine>('log');
/** Kept apart, so that the log names nobody. */
const OWNER = record<string>('owner');
/** What the player was last told, which a replay must arrive at. */
const BATTLE = record<Battle>('battle');
const USED_GRANTS = record<string[]>('used-grants');
/** When the player's room acknowledged the settlement. */
const SETTLED = record<number>('settled');
/** The one deadline. It is pending for exactly as long as the run is live. */
const ABANDON = 'abandon';

const SEED_BYTES = 16;
const NO_RUN = refuse('not_found', 'There is no such run.');
const DIVERGED = refuse('unreadable_log', 'The log no longer leads to the score that was told.');

/** One attempt at a stage. It stores a log of what was done, from which the board is replayed. */
export default class RunRoom extends Room<RunProtocol> {
  static override readonly party = runParty;

  #run: Result<Run> = NO_RUN;
  #owner = '';

  protected override async restore(tx: RunTx): Promise<void> {
    this.#owner = (await tx.get(OWNER)) ?? '';
    const run = this.#owner ? replay(await LOG.read(tx)) : NO_RUN;
    const told = await tx.get(BATTLE);
    const hasDiverged =
      run.ok && (run.value.score !== told?.score || run.value.movesLeft !== told.movesLeft);
    this.#run = hasDiverged ? DIVERGED : run;
    // A run that these rules cannot replay must not keep its player from starting another.
    if (!this.#run.ok && tx.deadline(ABANDON) !== undefined) await this.#settle(tx, null);
  }

  protected override async called(tx: RunTx, call: RunProtocol['call']): Promise<void> {
    switch (call.type) {
      case 'run.open':
        return this.#open(tx, call);
      case 'run.grant':
        return this.#grant(tx, call);
      case 'run.abandon':
        return tx.deadline(ABANDON) === undefined ? undefined : this.#apply(tx, call);
      case 'run.settled':
        tx.put(SETTLED, tx.now);
        return this.#tell(tx, { type: 'run.settled' });
    }
  }

  protected override async joined(tx: RunTx, client: Client): Promise<void> {
    const view = viewOf(unwrap(this.#run));
    if (client.playerId !== this.#owner) throw new Refusal('forbidden', 'This run is not yours.');
    for (const older of this.clients) {
      if (older !== client) tx.dismiss(older, new Refusal('replaced', 'Another tab has the run.'));
    }
    tx.send(client, { type: 'run.state', view, steps: [] });
    if ((await tx.get(SETTLED)) !== undefined) tx.send(client, { type: 'run.settled' });
  }

  protected override intent(tx: RunTx, _: Client, intent: Intent): Promise<void> {
    return this.#apply(tx, { ...intent, at: tx.now });
  }

  protected override due(tx: RunTx): Promise<void> {
    return this.#apply(tx, { type: 'run.abandon' });
  }

  get #playerRoom(): string {
    return playerRoom({ partner: this.partner, playerId: this.#owner });
  }

  async #open(tx: RunTx, call: Call<'run.open'>): Promise<void> {
    if (this.#owner) throw new Refusal('run_exists', 'This run is already open.');
    const { playerId, revision, settings, stage, bonus, turboUntil = 0 } = call;
    const setup = {
      settings,
      stage,
      turboUntil,
      ...(bonus && { bonus }),
      seed: this.chance.hex(SEED_BYTES),
    };
    tx.put(OWNER, playerId);
    await LOG.append(tx, { type: 'run.open', rules: RULES_VERSION, revision, ...setup });
    this.#owner = playerId;
    await this.#adopt(tx, startRun(setup));
  }

  /** A grant is already paid for, so one that cannot be used is answered, and never just refused. */
  async #grant(tx: RunTx, { grantId, boost }: Call<'run.grant'>): Promise<void> {
    const played = this.#run.ok ? play(this.#run.value, boost) : this.#run;
    if (played.ok) {
      tx.put(USED_GRANTS, [...((await tx.get(USED_GRANTS)) ?? []), grantId]);
      return this.#record(tx, boost, played.value);
    }
    if (!this.#owner) unwrap(NO_RUN);
    tx.post(playerParty, this.#playerRoom, { type: 'booster.return', grantId });
    this.#tell(tx, { type: 'run.declined', grantId, problem: played.error });
  }

  #apply(tx: RunTx, action: Action): Promise<void> {
    return this.#record(tx, action, unwrap(play(unwrap(this.#run), action)));
  }

  async #record(tx: RunTx, action: Action, { run, steps }: Played): Promise<void> {
    await LOG.append(tx, action);
    await this.#adopt(tx, run);
    this.#tell(tx, { type: 'run.state', view: viewOf(run), steps });
  }

  async #adopt(tx: RunTx, run: Run): Promise<void> {
    const { movesLeft, score, setup } = run;
    this.#run = ok(run);
    tx.put(BATTLE, { stageId: setup.stage.id, seed: setup.seed, movesLeft, score });
    if (isOver(run)) await this.#settle(tx, run);
    else tx.setDeadline(ABANDON, tx.now + setup.settings.abandonAfterMs);
  }

  /** A void run has no result, and used nothing: every grant goes back. */
  async #settle(tx: RunTx, run: Run | null): Promise<void> {
    tx.setDeadline(ABANDON, undefined);
    tx.post(playerParty, this.#playerRoom, {
      type: 'fusion.settle',
      runId: this.id,
      victory: run?.status.type === 'won' ? { stars: run.status.stars, score: run.score } : null,
      score: run?.score ?? 0,
      tally: run?.tally ?? null,
      usedGrants: (run && (await tx.get(USED_GRANTS))) ?? [],
    });
  }

  #tell(tx: RunTx, message: RunProtocol['message']): void {
    for (const client of this.clients) tx.send(client, message);
  }
}
