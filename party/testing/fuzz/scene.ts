import { PILE } from '../../payments/testing/buyer.ts';
import type { Chance } from '../../platform/rules/chance.ts';
import { LADDERS } from '../../seasons/protocol.ts';
import { Sampler } from './sampler.ts';
import { ask, Line, type Answer, type Target } from './target.ts';

type Body = Answer['body'];

export interface Actor {
  token: string;
  playerId: string;
}

/** A partner of the fuzzer's own, with players who have been everywhere that a player can go. */
export class Scene {
  readonly sampler: Sampler;
  readonly admin: string;
  actor: Actor = { token: '', playerId: '' };

  constructor(
    readonly target: Target,
    readonly chance: Chance,
    readonly partner: string,
  ) {
    this.sampler = new Sampler(chance, { partner, url: target.receiver ?? '' });
    this.admin = `/api/admin/partners/${partner}`;
  }

  /** A request that must succeed, since it only sets the scene. */
  async must(path: string, token: string, body?: object): Promise<Body> {
    const headers = { Authorization: `Bearer ${token}`, 'Idempotency-Key': this.chance.hex(8) };
    const init = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    const answer = await ask(this.target, path, { ...init, headers });
    if (answer.status !== 200) throw new Error(`The fuzzer's own ${path} got ${answer.text}`);
    return answer.body;
  }

  async command(command: object): Promise<Record<string, string>> {
    const body = await this.must('/api/me/commands', this.actor.token, command);
    this.sampler.hear(body);
    return body.result as Record<string, string>;
  }

  /** Replaces the actor with a new player who has agreed to the terms, and can afford things. */
  async cast(): Promise<void> {
    const { partner, target } = this;
    this.actor = (await this.must('/api/session', '', { partner })) as unknown as Actor;
    const { token, playerId } = this.actor;
    this.sampler.fixed.playerId = playerId;
    await this.command({ type: 'consent.accept' });
    const { serial } = await this.must('/api/me/recovery-code', token, {});
    await this.command({ type: 'profile.confirm-code', serial });
    const grant = { asset: 'vira', amount: 5000 };
    await this.must(`${this.admin}/players/${playerId}/grants`, target.operatorToken, grant);
  }

  /** Gives the routes something to find: a match, a run, a clan and an order. */
  async furnish(): Promise<void> {
    const id = [await this.roomIn('match'), await this.roomIn('run')];
    await this.roomIn('clan');
    await this.command(PILE);
    this.sampler.hear({ id, room: id, party: ['match', 'run'], ladder: LADDERS });
  }

  dial(path: string): Line {
    const socket = this.target.dial(this.target.url.replace(/^http/, 'ws') + path);
    return new Line(socket, (frame) => this.sampler.hear(frame));
  }

  /** The path and query that open the actor's socket to a room. */
  async addressOf(party: string, room: string): Promise<string> {
    const { ticket, room: lane = room } = await this.must('/api/tickets', this.actor.token, {
      party,
      room,
    });
    return `/parties/${party}/${lane as string}?v=1&ticket=${ticket as string}`;
  }

  /** Opens a room of this party for the actor. A new party must be added here. */
  async roomIn(party: string): Promise<string> {
    const named = (name = ''): string => `${this.partner}.${name}`;
    switch (party) {
      case 'player':
        return named(this.actor.playerId);
      case 'lobby':
      case 'jogadas':
        return named('classic');
      case 'match':
        return this.#fromLobby('bot', 'matchId');
      case 'invite':
        return named(await this.#fromLobby('friend', 'code'));
      case 'run':
        return (await this.command({ type: 'fusion.start', stage: 1 })).runId ?? '';
      case 'bracket':
        return named((await this.command({ type: 'challenge.invite' })).code);
      case 'clan': {
        const name = `Clã ${this.chance.integer(1, 999)}`;
        return named((await this.command({ type: 'clan.create', name, emblem: 'fire' })).code);
      }
      default:
        throw new Error(`The fuzzer knows no way into a ${party} room.`);
    }
  }

  /** What is stored, or else what the API shows of all that input can change with no delay. */
  async state(): Promise<Record<string, string>> {
    const { target, admin, actor } = this;
    if (target.stored) return target.stored();
    const headers = { Authorization: `Bearer ${target.operatorToken}` };
    const pages = ['settings', 'catalogue/items', `players/${actor.playerId}/ledger`];
    const read = async (page: string): Promise<[string, string]> => [
      page,
      (await ask(target, `${admin}/${page}`, { headers })).text,
    ];
    return Object.fromEntries(await Promise.all(pages.map(read)));
  }

  async #fromLobby(opponent: string, field: string): Promise<string> {
    const line = this.dial(await this.addressOf('lobby', await this.roomIn('lobby')));
    await line.next();
    await line.send(JSON.stringify({ seq: 1, type: 'match.create', opponent }));
    line.close();
    return line.heard.find((frame) => field in frame)?.[field] as string;
  }
}
