import type { Client } from '../platform/client.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { ok, refuse, type Result } from '../platform/rules/result.ts';
import { Log } from '../platform/storage/log.ts';
import { record } from '../platform/storage/records.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { runParty, type RunProtocol } from './protocol.ts';
import type { Intent } from './rules/intent.ts';
import { act, replay, type Action, type LogLine } from './rules/replay.ts';
import { isOver, RULES_VERSION, startRun, viewOf, type Run } from './rules/run.ts';
import type { Victory } from './rules/slice.ts';

type RunTx = Tx<RunProtocol>;
type OpenCall = Extract<RunProtocol['call'], { type: 'run.open' }>;

const LOG = new Log<LogLine>('log');
/** Kept apart, so that the log names nobody. */
const OWNER = record<string>('owner');
/** When the player's room acknowledged the settlement. */
const SETTLED = record<number>('settled');
/** The one deadline. It is pending for exactly as long as the run is live. */
const ABANDON = 'abandon';

const SEED_BYTES = 16;
const NO_RUN = refuse('not_found', 'There is no such run.');

/** One attempt at a stage. Its log is all that it stores of the game; the board is replayed. */
export default class RunRoom extends Room<RunProtocol> {
  static override readonly party = runParty;

  #run: Result<Run> = NO_RUN;
  #owner = '';

  protected override async restore(tx: RunTx): Promise<void> {
    this.#owner = (await tx.get(OWNER)) ?? '';
    this.#run = this.#owner ? replay(await LOG.read(tx)) : NO_RUN;
    // A run that these rules cannot replay must not keep its player from starting another.
    if (!this.#run.ok && tx.deadline(ABANDON) !== undefined) this.#settle(tx, null);
  }

  protected override async called(tx: RunTx, call: RunProtocol['call']): Promise<void> {
    if (call.type === 'run.open') return this.#open(tx, call);
    if (call.type === 'run.abandon')
      return tx.deadline(ABANDON) === undefined ? undefined : this.#apply(tx, call);
    tx.put(SETTLED, tx.now);
    for (const client of this.clients) tx.send(client, { type: 'run.settled' });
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
    return this.#apply(tx, intent);
  }

  protected override due(tx: RunTx): Promise<void> {
    return this.#apply(tx, { type: 'run.abandon' });
  }

  async #open(tx: RunTx, { playerId, revision, settings, stage }: OpenCall): Promise<void> {
    if (this.#owner) throw new Refusal('run_exists', 'This run is already open.');
    const setup = { settings, stage, seed: this.chance.hex(SEED_BYTES) };
    tx.put(OWNER, playerId);
    await LOG.append(tx, { type: 'run.open', rules: RULES_VERSION, revision, ...setup });
    this.#owner = playerId;
    this.#adopt(tx, startRun(setup));
  }

  async #apply(tx: RunTx, action: Action): Promise<void> {
    const { run, steps } = unwrap(act(unwrap(this.#run), action));
    await LOG.append(tx, action);
    this.#adopt(tx, run);
    const view = viewOf(run);
    for (const client of this.clients) tx.send(client, { type: 'run.state', view, steps });
  }

  #adopt(tx: RunTx, run: Run): void {
    const { status, score, setup } = run;
    this.#run = ok(run);
    if (isOver(run))
      this.#settle(tx, status.type === 'won' ? { stars: status.stars, score } : null);
    else tx.setDeadline(ABANDON, tx.now + setup.settings.abandonAfterMs);
  }

  #settle(tx: RunTx, victory: Victory | null): void {
    const room = playerRoom({ partner: this.partner, playerId: this.#owner });
    tx.setDeadline(ABANDON, undefined);
    tx.post(playerParty, room, { type: 'fusion.settle', runId: this.id, victory });
  }
}
