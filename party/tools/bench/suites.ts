import { measureBot } from './bot.ts';
import { measureCascade } from './cascade.ts';
import { dayRows } from './day.ts';
import { embedRows } from './embed.ts';
import { measureEngine } from './engine.ts';
import { measureLedger } from './ledger.ts';
import { measureLists } from './lists.ts';
import { costRows } from './match-day/cost.ts';
import { crowdRows } from './match-day/crowd-rows.ts';
import { soakRows, sustainedRows } from './match-day/endurance.ts';
import { match3Rows } from './match-day/match3.ts';
import { measureMounts } from './mounts.ts';
import { measureRank } from './rank.ts';
import { measureReveal } from './reveal.ts';
import type { Options, Row } from './row.ts';
import { measureScreens } from './screens.ts';
import { measureSeason } from './season.ts';
import { measureHeap } from './shell-heap.ts';
import { measureShell } from './shell.ts';
import { BUDGETS, measureSizes, type Download } from './sizes.ts';

/** What the quickest open match-3 engine does on the machine that the docs name. */
const BEST_OPEN_ENGINE = 30_000;

async function sizeRows(): Promise<Row[]> {
  return Object.entries(await measureSizes()).map(([name, bytes]) => ({
    name: `size.${name}`,
    value: bytes / 1000,
    unit: 'kB gzip',
    atMost: BUDGETS[name as Download],
  }));
}

function engineRows(quick: boolean): Row[] {
  const engine = measureEngine({ seconds: quick ? 1 : 15 });
  return [
    {
      name: 'engine.moves',
      value: engine.movesPerSecond,
      unit: 'a second',
      atLeast: BEST_OPEN_ENGINE,
    },
    { name: 'engine.waves', value: engine.wavesPerMove, unit: 'a move' },
    { name: 'engine.swaps', value: engine.legalSwapsPerBoard, unit: 'a board' },
  ];
}

async function ledgerRows(quick: boolean): Promise<Row[]> {
  const { short, long } = await measureLedger({ rounds: quick ? 6 : 100 });
  return [
    { name: 'ledger.100', value: short, unit: 'ms' },
    { name: 'ledger.100000', value: long, unit: 'ms' },
    { name: 'ledger.growth', value: long / short, unit: 'times', atMost: 1.2 },
  ];
}

function botRows(): Row[] {
  const { firstMs, p99Ms } = measureBot();
  return [
    { name: 'bot.first', value: firstMs, unit: 'ms', atMost: 5 },
    { name: 'bot.p99', value: p99Ms, unit: 'ms', atMost: 5 },
  ];
}

async function rankRows(quick: boolean): Promise<Row[]> {
  const { warm, cold } = await measureRank({ quick });
  return Object.entries({ warm, cold }).flatMap(([state, { small, large }]) => [
    { name: `rank.${state}.1000`, value: small, unit: 'ms' },
    { name: `rank.${state}.100000`, value: large, unit: 'ms' },
    { name: `rank.${state}.growth`, value: large / small, unit: 'times', atMost: 2 },
  ]);
}

async function listRows(quick: boolean): Promise<Row[]> {
  return (await measureLists({ quick })).flatMap(({ name, rows, small, large }) => [
    { name: `${name}.${rows.small}`, value: small, unit: 'ms' },
    { name: `${name}.${rows.large}`, value: large, unit: 'ms' },
    { name: `${name}.growth`, value: large / small, unit: 'times', atMost: 1.5 },
  ]);
}

async function seasonRows(quick: boolean): Promise<Row[]> {
  const { small, large, heapMb, sampled, paidOnce } = await measureSeason({ quick });
  return [
    { name: 'season.freeze.10000', value: small.ms, unit: 'ms' },
    { name: 'season.freeze.100000', value: large.ms, unit: 'ms' },
    { name: 'season.freeze.growth', value: large.ms / small.ms, unit: 'times', atMost: 10 },
    {
      name: 'season.freeze.keys',
      value: Math.max(small.keys, large.keys),
      unit: 'keys',
      atMost: 128,
    },
    { name: 'season.heap', value: heapMb, unit: 'MB', atMost: 128 },
    { name: 'season.paid-once', value: paidOnce, unit: 'players', atLeast: sampled },
  ];
}

async function revealRows(quick: boolean): Promise<Row[]> {
  const { onTime, responsive } = await measureReveal({ quick });
  return [
    { name: 'reveal.on-time', value: onTime * 100, unit: '% frames', atLeast: 95 },
    { name: 'reveal.responsive', value: responsive * 100, unit: '% frames' },
  ];
}

async function cascadeRows(quick: boolean): Promise<Row[]> {
  const { onTime, seconds } = await measureCascade({ quick });
  return [
    { name: 'cascade.on-time', value: onTime * 100, unit: '% frames', atLeast: 95 },
    { name: 'cascade.watched', value: seconds, unit: 's' },
  ];
}

async function shellRows(quick: boolean): Promise<Row[]> {
  const { playableMs, homeMs } = await measureShell({ quick });
  return [
    { name: 'shell.playable', value: playableMs, unit: 'ms', atMost: 3000 },
    { name: 'shell.home', value: homeMs, unit: 'ms', atMost: 300 },
  ];
}

async function screenRows(quick: boolean): Promise<Row[]> {
  return Object.entries(await measureScreens({ quick })).map(([name, value]) => ({
    name: `screen.${name}`,
    value,
    unit: 'ms',
    atMost: 300,
  }));
}

async function heapRows(quick: boolean): Promise<Row[]> {
  const { warmMb, lastMb, nodesGained } = await measureHeap({ quick });
  return [
    { name: 'heap.warm', value: warmMb, unit: 'MB' },
    { name: 'heap.last', value: lastMb, unit: 'MB' },
    { name: 'heap.growth', value: lastMb / warmMb, unit: 'times', atMost: 1.2 },
    { name: 'heap.nodes', value: nodesGained, unit: 'gained', atMost: 100 },
  ];
}

async function mountRows(quick: boolean): Promise<Row[]> {
  return (await measureMounts({ quick })).flatMap(({ tag, kilobytesEach, ...gained }) => [
    { name: `mounts.${tag}.heap`, value: kilobytesEach, unit: 'kB a mount', atMost: 5 },
    // Lit keeps a template for each state first seen. A leaked mount would keep a node at the least.
    { name: `mounts.${tag}.nodes`, value: gained.nodes, unit: 'gained', atMost: 199 },
    { name: `mounts.${tag}.listeners`, value: gained.listeners, unit: 'gained', atMost: 5 },
    { name: `mounts.${tag}.sockets`, value: gained.sockets, unit: 'left open', atMost: 0 },
  ]);
}

export const SUITES: Record<string, (quick: boolean, options: Options) => Row[] | Promise<Row[]>> =
  {
    bot: botRows,
    size: sizeRows,
    engine: engineRows,
    ledger: ledgerRows,
    rank: rankRows,
    lists: listRows,
    season: seasonRows,
    reveal: revealRows,
    cascade: cascadeRows,
    embed: embedRows,
    shell: shellRows,
    screens: screenRows,
    heap: heapRows,
    mounts: mountRows,
    cost: (_, options) => costRows(options),
    sustained: sustainedRows,
    crowd: (_, options) => crowdRows(options),
    match3: match3Rows,
    day: dayRows,
    soak: (_, options) => soakRows(options),
  };

/** Those that fit, shortened, in 40 seconds together. */
export const QUICK_SUITES = ['bot', 'size', 'engine', 'ledger', 'sustained'];

/** What the name `match-day` stands for. */
export const MATCH_DAY = ['cost', 'sustained', 'crowd', 'match3'];
