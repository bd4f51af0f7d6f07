import { expect, onTestFinished, test, vi } from 'vitest';
import { relayLine } from '../tools/workerd-process.ts';
import { describeFault, scrub } from './log.ts';
import { Meter, MOST_LABELS } from './meter.ts';

test.each([
  ['no room demo.0f3a9c0f3a9c0f3a9c0f3a9c0f3a9c11', 'no room demo.[id]'],
  ['ticket=eyJhbGciOiJIUzI1NiJ9.e30.c2ln-_ bad', 'ticket=[token] bad'],
  ['Bearer abc was refused', '[token] was refused'],
  ['to ana.silva+pix@mail.example.com, 529.982.247-25', 'to [email], [number]'],
  ['from 203.0.113.7:5100 and [2001:db8::1]:80', 'from [address]:5100 and [[address]]:80'],
  ['from 2001:db8:0:0:1:2:3:4', 'from [address]'],
  ['GET https://hooks.example/a?key=1 failed', 'GET [url] failed'],
  ['Unexpected "Ana Silva" at 7', 'Unexpected "…" at 7'],
  ['at kj::Exception (worker.js:120:7) 12:30:05', 'at kj::Exception (worker.js:120:7) 12:30:05'],
])('%s is logged as %s', (text, logged) => {
  expect(scrub(text)).toBe(logged);
});

test("a fault is told with its causes, and without an error's other fields", () => {
  const cause = Object.assign(new TypeError('bad ana@example.com'), { body: 'Ana' });
  cause.cause = cause;
  const told = describeFault(new Error('No answer.', { cause }));
  expect(told).toMatchObject({ cause: { message: 'TypeError: bad [email]' } });
  expect(told.stack[0]).toContain('log.test.ts');
  expect(JSON.stringify(told)).not.toMatch(/ana/i);
});

test("workerd's own lines are wrapped in production, and its noise is dropped everywhere", () => {
  const [out, err] = ['log', 'error'].map((it) => vi.spyOn(console, it).mockReturnValue());
  onTestFinished(() => [out, err].forEach((it) => it.mockRestore()));
  const production = { VIRA_MODE: 'production' };
  for (const variables of [{}, production, { ...production, VIRA_LOG: 'error' }]) {
    relayLine('actor-sqlite.c++:1: warning: NOSENTRY SQLite alarm handler canceled.', variables);
    relayLine('disconnected: 203.0.113.7', variables);
  }
  expect(err.mock.calls).toEqual([['disconnected: 203.0.113.7']]);
  expect(out.mock.calls.map(([line]) => JSON.parse(line))).toMatchObject([
    { level: 'warn', event: 'workerd', message: 'disconnected: [address]' },
  ]);
});

test('a meter takes only so many labels, and goes on counting those that it has', () => {
  const meter = new Meter();
  for (let i = 0; i < MOST_LABELS + 5; i++) meter.add('refusals', `code${i}`);
  meter.add('refusals', 'code0', 2);
  expect(Object.keys(meter.read().refusals)).toHaveLength(MOST_LABELS);
  expect(meter.read().refusals.code0).toBe(3);
});
