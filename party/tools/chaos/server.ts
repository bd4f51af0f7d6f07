import { randomBytes } from 'node:crypto';
import { mkdir, readdir } from 'node:fs/promises';
import path from 'node:path';
import * as esbuild from 'esbuild';
import { server } from '../../server.ts';
import { COMMON } from '../build.ts';
import { serve, type Served } from '../serve.ts';
import { CONFIG } from './config.ts';
import type { Outage, StoredRoom } from './evidence.ts';
import type { Proxy } from './proxy.ts';
import type { PlantName } from './worker/plants.ts';

const STORED = server.rooms.map(({ party }) => party).filter(({ volatile }) => !volatile);

/** Written from the list of rooms, so that a new kind is inspected too. */
const entryFor = (plant?: PlantName): string => `
  import * as shipped from '../../worker.ts';
  import { inspectable, inspecting } from './worker/inspector.ts';
  import { PLANTS } from './worker/plants.ts';
  ${plant ? `PLANTS['${plant}'].sow();` : ''}
  export * from '../../worker.ts';
  ${STORED.map(({ name }) => `export const ${name} = inspectable(shipped.${name});`).join('\n')}
  export default inspecting(shipped.default);
`;

interface Crash {
  downtime: () => Promise<unknown>;
  /** Whether players can get to the next process. */
  isReachable: boolean;
}

/** The server on workerd, built once and started again and again on one data folder. */
export class Victim {
  readonly outages: Outage[] = [];
  readonly operatorToken = randomBytes(32).toString('hex');
  readonly #built: string;
  readonly #data: string;
  #served?: Served;

  constructor(
    folder: string,
    private readonly proxy: Proxy,
    private readonly variables: Record<string, string>,
  ) {
    this.#built = path.join(folder, 'built');
    this.#data = path.join(folder, 'data');
  }

  /** Its own address, which does not go through the proxy. */
  get url(): string {
    if (!this.#served) throw new Error('The server is down.');
    return `http://127.0.0.1:${this.#served.port}`;
  }

  /** Builds the rooms, with no site, then starts and configures them. */
  async open(plant?: PlantName): Promise<void> {
    await mkdir(path.join(this.#built, 'site'), { recursive: true });
    await esbuild.build({
      ...COMMON,
      stdin: { contents: entryFor(plant), resolveDir: import.meta.dirname },
      outfile: path.join(this.#built, 'worker.js'),
      conditions: ['workerd'],
    });
    await this.#start();
    const response = await fetch(`${this.url}/api/admin/partners/demo`, {
      method: 'PUT',
      headers: { Authorization: `Bearer ${this.operatorToken}` },
      body: JSON.stringify({ origins: ['*'], config: CONFIG }),
    });
    if (!response.ok) throw new Error(await response.text());
  }

  /** The signal goes before this returns. */
  async kill(): Promise<void> {
    const served = this.#served;
    this.#served = this.proxy.target = undefined;
    await served?.stop('SIGKILL');
  }

  async crash({ downtime, isReachable }: Crash): Promise<void> {
    const killedAt = Date.now();
    await this.kill();
    await downtime();
    this.outages.push({ killedAt, restartedAt: Date.now() });
    await this.#start(isReachable);
  }

  /** Every room that has a file, whether or not any player has heard of it. */
  async rooms(): Promise<StoredRoom[]> {
    const rooms: StoredRoom[] = [];
    for (const file of await readdir(path.join(this.#data, 'rooms'), { recursive: true })) {
      const [, party, id] = /^(\w+)\W([0-9a-f]{64})\.sqlite$/.exec(file) ?? [];
      if (!party) continue;
      const response = await fetch(`${this.url}/inspect/${party}/${id}`);
      rooms.push({ party, ...((await response.json()) as Omit<StoredRoom, 'party'>) });
    }
    return rooms;
  }

  async #start(isReachable = true): Promise<void> {
    this.#served = await serve({
      port: 0,
      address: '127.0.0.1',
      data: this.#data,
      built: this.#built,
      env: { ...this.variables, VIRA_ADMIN_TOKEN: this.operatorToken },
      outbound: 'local',
    });
    if (isReachable) this.proxy.target = this.#served.port;
  }
}
