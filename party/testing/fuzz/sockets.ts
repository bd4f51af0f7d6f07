import type { Judge, Outcome } from './judge.ts';
import { garble, mutate, oddPart } from './mutations.ts';
import { kindsOf, oneOf, type Schema } from './sampler.ts';
import type { Scene } from './scene.ts';
import type { Heard, Line } from './target.ts';

type Channels = Record<string, { messages: { intent: { payload: Schema } } }>;

/** Fewer than a socket may send at once, so that no input is refused only for its rate. */
const MESSAGES_A_SOCKET = 100;

const outcomeOf = ({ type, error }: Heard): Outcome =>
  type === 'silence'
    ? { fault: 'no answer' }
    : { refusal: error?.code ?? (type === 'closed' ? type : undefined) };

/** Every party of the server's own AsyncAPI document: its address, and then each kind of intent. */
export async function fuzzSockets(
  scene: Scene,
  judge: Judge,
  rounds: number,
  only: RegExp,
): Promise<void> {
  const { channels } = await scene.must('/api/sockets.json', '');
  for (const [party, { messages }] of Object.entries(channels as Channels)) {
    if (!only.test(`socket ${party}`)) continue;
    await scene.cast();
    const address = await scene.addressOf(party, await scene.roomIn(party));
    judge.forget();
    for (let round = 0; round < rounds; round++) await knock(scene, judge, party, address);
    const kinds = kindsOf(messages.intent.payload);
    await talk(
      scene,
      judge,
      party,
      kinds,
      Math.max(rounds, Math.ceil((4 * rounds) / kinds.length)),
    );
  }
}

/** An address in which the room, the version or the ticket is odd. */
async function knock(scene: Scene, judge: Judge, party: string, address: string): Promise<void> {
  const part = oneOf(scene.chance, [/[^/]+(?=\?)/, /(?<=\?v=)\d/, /(?<=ticket=).+/]);
  const odd = address.replace(part, oddPart(scene.chance));
  await judge.examine(`socket ${party}`, odd, async () => {
    const line = scene.dial(odd);
    const answer = await line.next();
    line.close();
    return outcomeOf(answer);
  });
}

async function talk(
  scene: Scene,
  judge: Judge,
  party: string,
  kinds: Schema[],
  rounds: number,
): Promise<void> {
  const { chance, sampler } = scene;
  let line: Line | undefined;
  let seq = 0;
  for (const kind of kinds) {
    for (let round = 0; round < rounds; round++) {
      if (!line?.isOpen || seq >= MESSAGES_A_SOCKET) {
        line?.close();
        line = await enter(scene, party);
        judge.forget();
        seq = 0;
      }
      const key = party === 'player' ? { key: chance.hex(8) } : {};
      const fit = { type: 'ping', ...(sampler.draw(kind) as object), ...key, seq: ++seq };
      const way = round === 0 ? 0 : chance.integer(0, 7);
      const value = way > 1 && way < 6 ? mutate(chance, fit) : fit;
      const json = JSON.stringify(value);
      const data = way < 6 ? json : garble(chance, json);
      const isBinary = typeof data !== 'string' && way === 7;
      const open = line;
      const { refusal } = await judge.examine(`socket ${party}`, String(data), async () => {
        const answer = await open.send(data, isBinary);
        // An erasure is carried out, and answered by the end of the session.
        return answer.closed && answer.error?.code === 'invalid_token' ? {} : outcomeOf(answer);
      });
      // An odd `seq` was taken, or the game has ended: from here on, all would be refused alike.
      if (refusal && /^(repeated|player_erased|match_over|run_over)$/.test(refusal)) seq = Infinity;
    }
  }
  line?.close();
}

/** A new player, in a new room. */
async function enter(scene: Scene, party: string): Promise<Line> {
  await scene.cast();
  const line = scene.dial(await scene.addressOf(party, await scene.roomIn(party)));
  const first = await line.next();
  if (first.type !== 'ready') throw new Error(`No way into ${party}: ${JSON.stringify(first)}`);
  return line;
}
