import type { Batch } from '../platform/storage/batch.ts';
import { collection, record } from '../platform/storage/records.ts';
import type { Row } from './rules/leaderboard.ts';

export type Records = Pick<Batch, 'get' | 'put' | 'delete'>;

/** A score, when it was reached, and a serial number that parts two reached at the same instant. */
type Key = [score: number, at: number, serial: number];

interface Line {
  key: Key;
  nickname: string | null;
  /** Absent once the row is anonymised. */
  playerId?: string;
}

/** Stands for a node in its parent: its best key, and how many lines are under it. */
interface Link {
  key: Key;
  id: number;
  count: number;
}

type Node = { lines: Line[] } | { links: Link[] };

interface Head {
  root?: Link;
  /** Numbers given so far, to nodes and to keys. */
  issued: number;
}

const HEAD = record<Head>('ranking');
const NODES = collection<Node>('node');
const KEYS = collection<Key>('player');

/** Two levels hold 1,000 players and three hold 100,000, in records of a few kB. */
const WIDTH = 100;

const compare = (a: Key, b: Key): number => b[0] - a[0] || a[1] - b[1] || a[2] - b[2];

/** How many of these come before `key`, or are it. */
const countUpTo = (items: { key: Key }[], key: Key): number =>
  items.findLastIndex((item) => compare(item.key, key) <= 0) + 1;

const branchFor = (links: Link[], key: Key): number => Math.max(0, countUpTo(links, key) - 1);

const sum = (links: Link[]): number => links.reduce((total, { count }) => total + count, 0);

/**
 * Players in order of score, as a counted B+ tree with a record for each node. Every operation
 * reads one path from the root, however many players there are and however many of them tie.
 * A node splits when it is full and goes when it is empty. Thin ones are not merged: the height
 * is logarithmic in the number of scores without that.
 */
export class Ranking {
  private constructor(
    private readonly records: Records,
    private readonly head: Head,
    private readonly width: number,
  ) {}

  static async open(records: Records, width = WIDTH): Promise<Ranking> {
    return new Ranking(records, (await records.get(HEAD)) ?? { issued: 0 }, width);
  }

  get total(): number {
    return this.head.root?.count ?? 0;
  }

  async rowOf(playerId: string): Promise<Row | undefined> {
    const key = await this.records.get(KEYS.at(playerId));
    if (!key) return undefined;
    let before = 0;
    let node = await this.#read(this.head.root);
    while ('links' in node) {
      const branch = branchFor(node.links, key);
      before += sum(node.links.slice(0, branch));
      node = await this.#read(node.links[branch]);
    }
    const place = countUpTo(node.lines, key);
    const nickname = node.lines[place - 1]?.nickname ?? null;
    return { rank: before + place, nickname, score: key[0] };
  }

  /** Up to `limit` rows, the first of which has the rank `after + 1`. */
  async rows(after: number, limit: number): Promise<Row[]> {
    const lines = await this.#gather(this.head.root, after, after + limit);
    return lines.map(({ key: [score], nickname }, i) => ({ rank: after + i + 1, nickname, score }));
  }

  /** Who holds the first places. For the partner's backend, and never for another player. */
  async leaders(limit: number): Promise<{ rank: number; score: number; playerId?: string }[]> {
    const lines = await this.#gather(this.head.root, 0, limit);
    return lines.map(({ key: [score], playerId }, i) => ({ rank: i + 1, score, playerId }));
  }

  /** The same score again keeps its place among the ties. */
  async set(playerId: string, score: number, at: number, nickname: string | null): Promise<void> {
    const old = await this.records.get(KEYS.at(playerId));
    if (old?.[0] === score) return this.rename(playerId, nickname);
    if (old) await this.remove(playerId);
    const key: Key = [score, at, ++this.head.issued];
    this.records.put(KEYS.at(playerId), key);
    await this.#edit(key, (lines, end) => lines.splice(end, 0, { key, nickname, playerId }));
  }

  rename(playerId: string, nickname: string | null): Promise<void> {
    return this.#relabel(playerId, { nickname, playerId });
  }

  /** Everyone below moves up a place. */
  async remove(playerId: string): Promise<void> {
    const key = await this.records.get(KEYS.at(playerId));
    if (!key) return;
    await this.#edit(key, (lines, end) => lines.splice(end - 1, 1));
    this.records.delete(KEYS.at(playerId));
  }

  /** The row keeps its place, and nothing leads from it to the player any more. */
  async anonymise(playerId: string): Promise<void> {
    await this.#relabel(playerId, { nickname: null });
    this.records.delete(KEYS.at(playerId));
  }

  async #relabel(playerId: string, label: Omit<Line, 'key'>): Promise<void> {
    const key = await this.records.get(KEYS.at(playerId));
    if (key) await this.#edit(key, (lines, end) => lines.splice(end - 1, 1, { key, ...label }));
  }

  async #read(link: Link | undefined): Promise<Node> {
    const node = link ? await this.records.get(NODES.at(link.id)) : { lines: [] };
    if (!node) throw new Error(`Node ${link?.id} of the ranking is missing.`);
    return node;
  }

  async #gather(link: Link | undefined, from: number, to: number): Promise<Line[]> {
    const node = await this.#read(link);
    if ('lines' in node) return node.lines.slice(Math.max(0, from), to);
    const lines: Line[] = [];
    let passed = 0;
    for (const child of node.links) {
      if (passed < to && passed + child.count > from) {
        lines.push(...(await this.#gather(child, from - passed, to - passed)));
      }
      passed += child.count;
    }
    return lines;
  }

  /** Changes the leaf where `key` belongs. `end` is the index just past the key's place. */
  async #edit(key: Key, change: (lines: Line[], end: number) => void): Promise<void> {
    const descend = async (link: Link | undefined): Promise<Link[]> => {
      const node = await this.#read(link);
      if ('lines' in node) {
        change(node.lines, countUpTo(node.lines, key));
      } else {
        const branch = branchFor(node.links, key);
        node.links.splice(branch, 1, ...(await descend(node.links[branch])));
      }
      return this.#write(node, link?.id);
    };
    const links = await descend(this.head.root);
    [this.head.root] = links.length > 1 ? this.#write({ links }) : links;
    this.records.put(HEAD, this.head);
  }

  /** Gives what stands for the node from now on: no link if it is empty, and two if it split. */
  #write(node: Node, id = ++this.head.issued): Link[] {
    const items = 'lines' in node ? node.lines : node.links;
    const [first] = items;
    if (!first) {
      this.records.delete(NODES.at(id));
      return [];
    }
    if (items.length > this.width) {
      const half = items.length >> 1;
      const rest =
        'lines' in node ? { lines: node.lines.splice(half) } : { links: node.links.splice(half) };
      return [...this.#write(node, id), ...this.#write(rest)];
    }
    this.records.put(NODES.at(id), node);
    return [{ key: first.key, id, count: 'lines' in node ? items.length : sum(node.links) }];
  }
}
