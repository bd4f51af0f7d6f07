import { once } from 'node:events';
import { readdir, readFile, statfs } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { AggregatorRegistry, Registry } from 'prom-client';
import { BUCKETS_MS, type Measure, type Readings } from '../platform/meter.ts';
import type { Served } from './serve.ts';

type Kind = 'counter' | 'gauge' | 'histogram';

interface Sample {
  labels: Record<string, string>;
  value: number;
  metricName?: string;
}

/** As prom-client hands a metric from one process to another. */
const metric = (name: string, type: Kind, help: string, values: Sample[]): object => ({
  ...{ name, type, help, values },
  aggregator: 'sum',
});

type Tally = [name: string, type: Kind, labels: string[], help: string];

const TALLIES: Record<Exclude<Measure, 'requestMs' | 'requestBuckets'>, Tally> = {
  requests: ['requests_total', 'counter', ['method', 'route', 'status'], 'HTTP requests'],
  sockets: ['sockets', 'gauge', ['party'], 'Open sockets'],
  rooms: ['rooms', 'gauge', ['party'], 'Rooms with an open socket'],
  intents: ['intents_total', 'counter', ['party'], 'Moves and commands sent over sockets'],
  refusals: ['refusals_total', 'counter', ['code'], 'Coded refusals, at each hop that they pass'],
  faults: ['faults_total', 'counter', [], 'Errors that are not refusals'],
  writes: ['storage_writes_total', 'counter', [], 'Transactions that wrote'],
  letters: ['letters_total', 'counter', ['outcome'], 'Tries at delivering a letter from an outbox'],
  matches: ['matches_total', 'counter', ['stage'], 'Penalty matches'],
  payments: ['payments_total', 'counter', ['status'], 'Pix orders that came to each status'],
};

/** An alert on a counter's growth misses its first step, unless the counter was there at zero. */
const AT_FIRST: Readings = {
  faults: { '': 0 },
  writes: { '': 0 },
  letters: { delivered: 0, retried: 0, returned: 0 },
  payments: { paid: 0, mismatched: 0, failed: 0 },
};

function tallies(readings: Readings): object[] {
  return Object.entries(TALLIES).map(([measure, [name, type, names, help]]) => {
    const tally = { ...AT_FIRST[measure as Measure], ...readings[measure as Measure] };
    const values = Object.entries(tally).map(([joined, value]) => {
      const words = joined.split(' ');
      return { value, labels: Object.fromEntries(names.map((it, i) => [it, words[i] ?? ''])) };
    });
    return metric(`vira_${name}`, type, help, values);
  });
}

function latency({ requestMs = {}, requestBuckets = {} }: Readings): object {
  const name = 'vira_request_seconds';
  const values = Object.entries(requestMs).flatMap(([route, ms]): Sample[] => {
    let value = 0;
    const buckets = [...BUCKETS_MS, Infinity].map((end) => ({
      metricName: `${name}_bucket`,
      labels: { route, le: end === Infinity ? '+Inf' : String(end / 1000) },
      value: (value += requestBuckets[`${route} ${end}`] ?? 0),
    }));
    return [
      ...buckets,
      { metricName: `${name}_sum`, labels: { route }, value: ms / 1000 },
      { metricName: `${name}_count`, labels: { route }, value },
    ];
  });
  return metric(name, 'histogram', 'Time until the answer to an HTTP request begins', values);
}

const single = (name: string, type: Kind, help: string, value: number): object =>
  metric(name, type, help, [{ labels: {}, value }]);

function load({ census = {} }: Readings): object[] {
  const { rooms = 0, descriptors = 0, capacity = Infinity } = census;
  return [
    single('vira_awake_rooms', 'gauge', 'Stored rooms that are in use, or were lately', rooms),
    single('vira_fullness_ratio', 'gauge', 'At 1, new players are refused', descriptors / capacity),
  ];
}

/** workerd cannot measure itself, and only Linux tells. */
async function usageOf(pid: number): Promise<object[]> {
  if (process.platform !== 'linux') return [];
  const read = (file: string): Promise<string> => readFile(`/proc/${pid}/${file}`, 'utf8');
  const [user, system] = (await read('stat')).split(' ').slice(13, 15).map(Number);
  const kilobytes = Number(/^VmRSS:\s+(\d+)/m.exec(await read('status'))?.[1]);
  const limit = Number(/^Max open files\s+(\d+)/m.exec(await read('limits'))?.[1]);
  const { length: open } = await readdir(`/proc/${pid}/fd`);
  const seconds = ((user ?? 0) + (system ?? 0)) / 100;
  return [
    single('process_cpu_seconds_total', 'counter', "workerd's CPU time", seconds),
    single('process_resident_memory_bytes', 'gauge', "workerd's memory", kilobytes * 1024),
    single('process_open_fds', 'gauge', "workerd's open descriptors", open),
    single('process_max_fds', 'gauge', "workerd's limit of descriptors", limit),
  ];
}

/** Prometheus' text format. */
export async function metricsOf(served: Served, data: string): Promise<string> {
  const readings = await served.readings();
  const { bavail, bsize } = await statfs(data);
  const free = single('vira_disk_free_bytes', 'gauge', "Room on the data's disk", bavail * bsize);
  const all = [...tallies(readings), latency(readings), ...load(readings), free];
  return AggregatorRegistry.aggregate([all, await usageOf(served.pid)]).metrics();
}

/** A port of its own, so that no rule in a proxy stands between the metrics and the public. */
export async function serveMetrics(
  served: Served,
  data: string,
  at: { port: number; address: string },
): Promise<Server> {
  const server = createServer(({ url = '' }, response) => {
    if (url.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    metricsOf(served, data).then(
      (text) => response.setHeader('Content-Type', Registry.PROMETHEUS_CONTENT_TYPE).end(text),
      () => response.writeHead(503).end('The server does not answer.\n'),
    );
  });
  await once(server.listen(at.port, at.address), 'listening');
  return server;
}
