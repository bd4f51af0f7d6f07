import { signedIn } from '../../identity/testing/sign-in.ts';
import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { OPERATOR, type Answer, type Guest } from '../../testing/arcade.ts';
import type { ManagedRequest } from '../protocol.ts';

type Body = Answer['body'];

/** Runs a partner's catalogue through the operator's routes. */
export class Operator {
  constructor(
    readonly host: MemoryHost,
    readonly partner = 'demo',
  ) {}

  async send(method: string, path: string, body?: object): Promise<Body> {
    const url = `http://memory/api/admin/partners/${this.partner}/catalogue${path}`;
    const init = { method, headers: OPERATOR, body: JSON.stringify(body) };
    return (await this.host.fetch(url, init)).json() as Promise<Body>;
  }

  /** A loyalty reward at 100, unless `fields` say otherwise. */
  put(id: string, fields: object = {}): Promise<Body> {
    const item = { kind: 'loyalty', name: { 'pt-BR': id }, price: 100, ...fields };
    return this.send('PUT', `/items/${id}`, item);
  }

  /** A gift card at 100, with these codes added. */
  async giftCard(id: string, codes: string[]): Promise<Body> {
    await this.put(id, { kind: 'gift-card' });
    return this.send('POST', `/items/${id}/codes`, { codes });
  }

  /** Sends a file to be imported. With `/preview` after its kind, it is only read. */
  upload(kind: string, file: string | Uint8Array, options: object = {}): Promise<Body> {
    const bytes = typeof file === 'string' ? new TextEncoder().encode(file) : file;
    const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
    return this.send('POST', `/imports/${kind}`, { file: btoa(binary), ...options });
  }

  async download(path: string): Promise<string> {
    const url = `http://memory/api/admin/partners/${this.partner}/catalogue${path}`;
    return (await this.host.fetch(url, { headers: OPERATOR })).text();
  }

  async requests(query = ''): Promise<ManagedRequest[]> {
    return (await this.send('GET', `/requests?limit=100&${query}`)).rows as ManagedRequest[];
  }

  decide(id: string, decision: 'deliver' | 'refuse'): Promise<Body> {
    return this.send('POST', `/requests/${id}/${decision}`, { reason: 'Checked by hand' });
  }
}

/** A player who may redeem: signed in, with consent and some `earned` $VIRA. */
export async function redeemer(host: MemoryHost, amount: number, sub?: string): Promise<Guest> {
  const player = await signedIn(host, sub ? { sub } : {});
  await player.command({ type: 'consent.accept' });
  await player.grant({ amount, origin: 'earned' });
  return player;
}
