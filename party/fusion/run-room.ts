import type { Client } from '../platform/client.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { FORGET, forget } from '../platform/retention.ts';
import { Room, type Tx } from '../platform/room.ts';
import { KEPT } from '../platform/rules/kept.ts';
import { ok, refuse, type Result } from '../platform/rules/result.ts';
import { DAY_MS, HOUR_MS } from '../platform/rules/time.ts';
import { Log } from '../platform/storage/log.ts';
import { record } from '../platform/storage/records.ts';
import { glance, playerParty, playerRoom } from '../player/protocol.ts';
import type { Contest } from './rules/contest.ts';
import type { Action, Intent } from './rules/intent.ts';
import { replay, type LogLine, type RunLog } from './rules/replay.ts';
import {
  isOver,
  play,
  RULES_VERSION,
  startRun,
  viewOf,
  type Played,
  type Run,
} from './rules/run.ts';
import { RunReporter } from './run-reporter.ts';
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
/** A challenge's terms. Its close moves up if the bracket closes early. */
const CONTEST = record<Contest>('contest');
/** When the player's room acknowledged the settlement. */
const SETTLED = record<number>('settled');
/** This deadline is pending for exactly as long as the run is live. */
const ABANDON = 'abandon';

const SEED_BYTES = 16;
const NO_RUN = refuse('not_found', 'There is no such run.');
const DIVERGED = refuse('unreadable_log', 'The log no longer leads to the score that was told.');

/** It names each field, since views show a contest and the seed comes beside them. */
const contestOf = ({ kind, bracketId, closesAt }: Contest): Contest => ({
  kind,
  bracketId,
  closesAt,
});

const isLive = (tx: RunTx): boolean => tx.deadline(ABANDON) !== undefined;

/** One attempt at a stage or a challenge. It stores a log, from which the board is replayed. */
export default class RunRoom extends Room<RunProtocol> {
  static override readonly party = runParty;

  #run: Result<Run> = NO_RUN;
  #owner = '';
  #contest?: Contest;

  protected override async restore(tx: RunTx): Promise<void> {
    this.#owner = (await tx.get(OWNER)) ?? '';
    this.#contest = await tx.get(CONTEST);
    const run = this.#owner ? replay(await LOG.read(tx)) : NO_RUN;
    const told = await tx.get(BATTLE);
    const hasDiverged =
      run.ok && (run.value.score !== told?.score || run.value.movesLeft !== told.movesLeft);
    this.#run = hasDiverged ? DIVERGED : run;
    // A run that these rules cannot replay must not keep its player from starting another.
    if (!this.#run.ok && isLive(tx)) await this.#settle(tx, null);
  }

  /** Its player could not move while the server was down. A challenge closes for all at once. */
  protected override restarted(tx: RunTx): void {
    const at = tx.deadline(ABANDON);
    if (at === undefined || this.#contest || !this.#run.ok) return;
    const graceMs = Math.min(HOUR_MS, this.#run.value.setup.settings.abandonAfterMs);
    tx.setDeadline(ABANDON, Math.max(at, this.runtime.startedAt + graceMs));
  }

  protected override async called(tx: RunTx, call: RunProtocol['call']): Promise<unknown> {
    // A letter to a run that is gone would leave its receipt here for good.
    if (!this.#owner && call.type !== 'run.open') unwrap(NO_RUN);
    switch (call.type) {
      case 'run.open':
        return this.#open(tx, call);
      case 'run.grant':
        return this.#grant(tx, call);
      case 'run.abandon':
        return isLive(tx) ? this.#apply(tx, call) : undefined;
      case 'run.close':
        return this.#close(tx);
      case 'run.log':
        return this.#publish(tx);
      case 'run.settled':
        tx.put(SETTLED, tx.now);
        return this.#tell(tx, { type: 'run.settled' });
    }
  }

  protected override async joined(tx: RunTx, client: Client): Promise<void> {
    if (!this.#owner && (await this.#isAwaitedBy(client))) {
      throw new Refusal('unavailable', 'This run is about to open. Try again.');
    }
    const view = viewOf(unwrap(this.#run));
    if (client.playerId !== this.#owner) throw new Refusal('forbidden', 'This run is not yours.');
    for (const older of this.clients) {
      if (older !== client) tx.dismiss(older, new Refusal('replaced', 'Another tab has the run.'));
    }
    tx.send(client, { type: 'run.state', view, steps: [] });
    if ((await tx.get(SETTLED)) !== undefined) tx.send(client, { type: 'run.settled' });
  }

  protected override async intent(tx: RunTx, _: Client, intent: Intent): Promise<unknown> {
    const isLate = isLive(tx) && tx.now >= (this.#contest?.closesAt ?? Infinity);
    if (!isLate) return this.#apply(tx, { ...intent, at: tx.now });
    // An alarm can ring late, and by now another run's log may have given the seed away.
    await this.#close(tx);
    return new Refusal('run_over', 'This challenge has closed.');
  }

  protected override async due(tx: RunTx, deadline: string): Promise<void> {
    if (deadline === FORGET) return forget(tx);
    return this.#contest ? this.#close(tx) : this.#apply(tx, { type: 'run.abandon' });
  }

  get #playerRoom(): string {
    return playerRoom({ partner: this.partner, playerId: this.#owner });
  }

  /** After a crash, a player can get here before the letter that opens their run. */
  async #isAwaitedBy({ playerId }: Client): Promise<boolean> {
    const room = playerRoom({ partner: this.partner, playerId });
    const { fusion } = await glance(this.rooms, room, ['fusion']);
    return fusion.liveRun?.runId === this.id;
  }

  #reporter(tx: RunTx): RunReporter | undefined {
    const sender = { runId: this.id, playerId: this.#owner };
    return this.#contest && new RunReporter(tx, this.#contest, sender);
  }

  async #open(tx: RunTx, call: Call<'run.open'>): Promise<void> {
    if (this.#owner) throw new Refusal('run_exists', 'This run is already open.');
    const { playerId, revision, settings, stage, bonus, turboUntil = 0 } = call;
    const seed = call.challenge?.seed ?? this.chance.hex(SEED_BYTES);
    const challenge = call.challenge && contestOf(call.challenge);
    const terms = challenge ? { challenge } : { turboUntil, ...(bonus && { bonus }) };
    const setup = { settings, stage, seed, ...terms };
    if (challenge) tx.put(CONTEST, challenge);
    this.#contest = challenge;
    tx.put(OWNER, playerId);
    await LOG.append(tx, { type: 'run.open', rules: RULES_VERSION, revision, ...setup });
    this.#owner = playerId;
    this.#reporter(tx)?.start();
    await this.#adopt(tx, startRun(setup));
  }

  /** A grant is already paid for, so one that cannot be used is answered, and never just refused. */
  async #grant(tx: RunTx, { grantId, boost }: Call<'run.grant'>): Promise<void> {
    const played = this.#run.ok ? play(this.#run.value, boost) : this.#run;
    if (played.ok) {
      tx.put(USED_GRANTS, [...((await tx.get(USED_GRANTS)) ?? []), grantId]);
      return this.#record(tx, boost, played.value);
    }
    tx.post(playerParty, this.#playerRoom, { type: 'booster.return', grantId });
    this.#tell(tx, { type: 'run.declined', grantId, problem: played.error });
  }

  async #close(tx: RunTx): Promise<void> {
    if (!this.#contest) return;
    this.#contest = { ...this.#contest, closesAt: Math.min(this.#contest.closesAt, tx.now) };
    tx.put(CONTEST, this.#contest);
    if (this.#run.ok && !isOver(this.#run.value)) await this.#apply(tx, { type: 'run.close' });
  }

  /** The log opens with the seed, so it waits until nobody can play on that. */
  async #publish(tx: RunTx): Promise<RunLog> {
    const { score } = unwrap(this.#run);
    const { closesAt = 0 } = this.#contest ?? {};
    if (isLive(tx)) throw new Refusal('run_live', 'This run is still being played.');
    if (tx.now < closesAt) {
      const until = new Date(closesAt).toISOString();
      throw new Refusal('seed_open', `Others can play this run's seed until ${until}.`);
    }
    return { runId: this.id, score, entries: await LOG.read(tx) };
  }

  #apply(tx: RunTx, action: Action): Promise<void> {
    return this.#record(tx, action, unwrap(play(unwrap(this.#run), action)));
  }

  async #record(tx: RunTx, action: Action, { run, steps }: Played): Promise<void> {
    await LOG.append(tx, action);
    if (action.type === 'run.swap') await this.#reporter(tx)?.move(action, run);
    await this.#adopt(tx, run);
    this.#tell(tx, { type: 'run.state', view: viewOf(run), steps });
  }

  async #adopt(tx: RunTx, run: Run): Promise<void> {
    const { movesLeft, score, setup } = run;
    this.#run = ok(run);
    tx.put(BATTLE, { stageId: setup.stage.id, seed: setup.seed, movesLeft, score });
    if (isOver(run)) await this.#settle(tx, run);
    else tx.setDeadline(ABANDON, this.#contest?.closesAt ?? tx.now + setup.settings.abandonAfterMs);
  }

  /** A void stage has no result, and used nothing: every grant goes back. */
  async #settle(tx: RunTx, run: Run | null): Promise<void> {
    tx.setDeadline(ABANDON, undefined);
    // A challenge closes within a day. To count from that would wake all of its runs at one instant.
    tx.setDeadline(FORGET, tx.now + (this.#contest ? DAY_MS + KEPT.challenge : KEPT.run));
    if (this.#contest) return this.#reporter(tx)?.finish(run);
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
