import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../../platform/rules/time.ts';
import { configure, Guest, testArcade } from '../../../testing/arcade.ts';

async function viewer(ad = {}) {
  const host = testArcade();
  await configure(host, { fusion: { ad } });
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  const start = (placement = 'double') => guest.command({ type: 'ad.start', placement });
  const finish = ({ result }) => guest.command({ type: 'ad.finish', ticket: result.ticket });
  async function watch(placement) {
    const issued = await start(placement);
    await host.advance(5000);
    return issued.error ? issued : finish(issued);
  }
  return { host, guest, start, finish, watch };
}

describe('a rewarded video', () => {
  test('pays one item for a ticket, and nothing for the same ticket again', async () => {
    const { host, guest, start, finish } = await viewer();
    const issued = await start();
    await host.advance(5000);
    await finish(issued);
    expect((await finish(issued)).error.code).toBe('bad_ticket');
    expect((await guest.me()).items).toEqual({ 'video-double': 1 });
  });

  test('pays nothing sooner than a video can end, or after its ticket has expired', async () => {
    const { host, guest, start, finish } = await viewer();
    const issued = await start();
    await host.advance(4999);
    expect((await finish(issued)).error.code).toBe('video_too_short');
    await host.advance(10 * MINUTE_MS);
    expect((await finish(issued)).error.code).toBe('bad_ticket');
    expect((await guest.me()).items).toEqual({});
  });

  test('has one ticket out at a time', async () => {
    const { host, start, finish } = await viewer();
    const [older, newer] = [await start('double'), await start('revive')];
    await host.advance(5000);
    expect((await finish(older)).error.code).toBe('bad_ticket');
    expect((await finish(newer)).me.items).toEqual({ 'video-revive': 1 });
  });

  test('cannot be stockpiled', async () => {
    const { watch } = await viewer();
    await watch('double');
    expect((await watch('double')).error.code).toBe('video_unused');
  });

  test('is capped for the day, and offered again on the next', async () => {
    const { host, watch } = await viewer({ dailyCap: 1 });
    expect((await watch('double')).me.ad.leftToday).toBe(0);
    expect((await watch('revive')).error.code).toBe('video_limit');
    await host.advance(DAY_MS);
    expect((await watch('revive')).me.items).toEqual({ 'video-double': 1, 'video-revive': 1 });
  });
});
