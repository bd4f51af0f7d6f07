import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildArcade } from '../build.ts';
import { PLANS, SOUGHT, type Plan } from './lists-plan.ts';
import { median } from './median.ts';
import { OPERATOR_TOKEN, withServer } from './server.ts';

/** The median milliseconds of one kind of page, among few rows and among many. */
export interface PageFigures {
  /** Such as `matches.deep`. */
  name: string;
  rows: { small: number; large: number };
  small: number;
  large: number;
}

type View = 'first' | 'deep' | 'search';

interface Side {
  url: string;
  rows: number;
}

const ENTRY = 'party/tools/bench/lists-worker.ts';
const PAGE = 25;
const ROWS_A_FILL = 2500;
const WARM_UPS = 5;

/** Two servers, since the partners and the keys of one are all in a single room. */
export async function measureLists({ quick }: { quick: boolean }): Promise<PageFigures[]> {
  const built = await mkdtemp(path.join(tmpdir(), 'vira-lists-'));
  const onServer = (measure: (url: string) => Promise<PageFigures[]>): Promise<PageFigures[]> =>
    withServer(measure, { built });
  try {
    await buildArcade(built, ENTRY);
    return await onServer((small) => onServer((large) => compare(small, large, quick)));
  } finally {
    await rm(built, { recursive: true });
  }
}

async function compare(few: string, many: string, quick: boolean): Promise<PageFigures[]> {
  const figures: PageFigures[] = [];
  for (const [list, plan] of Object.entries<Plan>(PLANS)) {
    const small = { url: few, rows: 1000 };
    const large = { url: many, rows: Math.min(quick ? 3000 : 100_000, plan.cap ?? Infinity) };
    await Promise.all([fill(small, list), fill(large, list)]);
    for (const view of ['first', 'deep', 'search'] as const) {
      if (view === 'search' && !plan.search) continue;
      const [fewMs, manyMs]: [number[], number[]] = [[], []];
      for (let round = 0; round < (quick ? 8 : 45); round++) {
        fewMs.push(await timePage(small, plan, view, round));
        manyMs.push(await timePage(large, plan, view, round));
      }
      figures.push({
        name: `${list}.${view}`,
        rows: { small: small.rows, large: large.rows },
        small: median(fewMs.slice(WARM_UPS)),
        large: median(manyMs.slice(WARM_UPS)),
      });
    }
  }
  return figures;
}

async function get(url: string): Promise<unknown> {
  const response = await fetch(url, { headers: { Authorization: `Bearer ${OPERATOR_TOKEN}` } });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

async function fill({ url, rows }: Side, list: string): Promise<void> {
  for (let from = 1; from <= rows; from += ROWS_A_FILL) {
    await get(`${url}/fill?list=${list}&from=${from}&to=${Math.min(rows, from + ROWS_A_FILL - 1)}`);
  }
}

/** A page's query, the row that it must begin with, and which way it must run. */
function pageFor(rows: number, plan: Plan, view: View, round: number): [string, number, number] {
  const isRising = plan.rising === (view === 'search' ? 'search' : 'pages');
  const step = isRising ? 1 : -1;
  if (view === 'search') return [plan.search ?? '', isRising ? 1 : SOUGHT, step];
  if (view === 'first') return ['', isRising ? 1 : rows, step];
  // A prime stride goes all over the list, so that no cache has met the page before.
  const n = 2 * PAGE + ((round * 7907) % (rows - 4 * PAGE));
  return [`after=${encodeURIComponent(plan.cursor(n))}`, n + step, step];
}

async function timePage(side: Side, plan: Plan, view: View, round: number): Promise<number> {
  const [query, first, step] = pageFor(side.rows, plan, view, round);
  const url = `${side.url}/api/admin/partners${plan.path}?limit=${PAGE}&${query}`;
  const start = performance.now();
  const page = (await get(url)) as { rows: Record<string, unknown>[]; next?: string };
  const took = performance.now() - start;

  const given = page.rows.map((row) => row[plan.field]).join();
  const wanted = Array.from({ length: PAGE }, (_, i) => plan.id(first + i * step)).join();
  if (given !== wanted || !page.next) throw new Error(`${url} gave a wrong page: ${given}`);
  return took;
}
