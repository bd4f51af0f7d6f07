import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { MatchView } from '../../arena/rules/view.ts';
import { Line, type Heard } from '../../testing/fuzz/target.ts';
import { SCORE, SCRIPT } from '../bench/match-day/script.ts';
import { Watch } from '../bench/match-day/watch.ts';

/** A match then lasts about half a minute, and so outlasts a flood. */
const THINKING_MS = 1500;

/** A refusal is thrown, with its code as the message. */
export async function call(
  url: string,
  token = '',
  body?: object,
): Promise<Record<string, string>> {
  const init = body && { method: 'POST', body: JSON.stringify(body) };
  const response = await fetch(url, { ...init, headers: { Authorization: `Bearer ${token}` } });
  const { error, ...answer } = (await response.json()) as { error?: { code: string } };
  if (error) throw new Error(error.code);
  return answer;
}

function accepted({ type, error }: Heard): void {
  if (type !== 'ready' && type !== 'ack') throw new Error(error?.code ?? type);
}

/** Someone with sockets, which stay open until they leave. */
export class Player {
  readonly #watch = new Watch();
  readonly #lines: Line[] = [];
  #token = '';

  constructor(private readonly url: string) {}

  /** Opens a session and the player's own room, and gives the id of a match. */
  async seek(opponent: 'bot' | 'human'): Promise<string> {
    const { token = '', playerId } = await call(`${this.url}/api/session`, '', {});
    this.#token = token;
    await this.join('player', `demo.${playerId}`);
    const lobby = await this.join('lobby', 'demo.classic');
    accepted(await lobby.send(JSON.stringify({ seq: 1, type: 'match.create', opponent })));
    const matchId = await this.latest<string>(lobby, 'matchId');
    lobby.close();
    return matchId;
  }

  async join(party: string, wanted: string): Promise<Line> {
    const to = { party, room: wanted };
    const { ticket, room = wanted } = await call(`${this.url}/api/tickets`, this.#token, to);
    return this.dial(`${party}/${room}?ticket=${ticket}`);
  }

  async dial(address: string): Promise<Line> {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/parties/${address}`);
    const line = new Line(socket, () => this.#watch.changed());
    this.#lines.push(line);
    accepted(await line.next());
    return line;
  }

  latest<Value>({ heard }: Line, field: string): Promise<Value> {
    return this.#watch.until(field, () => heard.findLast((it) => field in it)?.[field] as Value);
  }

  leave(): void {
    for (const line of this.#lines.splice(0)) line.close();
  }
}

/** Two players at kick-off. */
export class Match {
  private constructor(
    private readonly id: string,
    /** The first kicker comes first. */
    private readonly players: [Player, Player],
  ) {}

  static async begin(url: string): Promise<Match> {
    const [one, other] = [new Player(url), new Player(url)];
    const [id] = await Promise.all([one.seek('human'), other.seek('human')]);
    const [line] = await Promise.all([one.join('match', id), other.join('match', id)]);
    const { you, kicker } = await one.latest<MatchView>(line, 'view');
    return new Match(id, you?.seat === kicker ? [one, other] : [other, one]);
  }

  /** Before every move its player drops all their sockets and comes back. Throws on a wrong score. */
  async play(): Promise<void> {
    let view: MatchView | undefined;
    for (const { side, turn, card } of SCRIPT) {
      const player = this.players[side];
      await sleep(THINKING_MS);
      player.leave();
      const line = await player.join('match', this.id);
      accepted(await line.send(JSON.stringify({ seq: 1, type: 'turn.play', turn, card })));
      view = await player.latest<MatchView>(await player.join('match', this.id), 'view');
    }
    for (const player of this.players) player.leave();
    const goals = view?.players.map((it) => it.goals).sort((a, b) => b - a);
    if (!view?.outcome || String(goals) !== String(SCORE)) throw new Error('a wrong end');
  }
}
