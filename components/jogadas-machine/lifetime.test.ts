import { expect } from 'chai';
import { gsap } from 'gsap/gsap-core';
import { testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import { Census } from '../core/testing/census.ts';
import { mount, press, queryAll, record, textOf, until } from '../core/testing/dom.ts';
import { activityOf, HIDINGS, running } from '../core/testing/sight.ts';
import './index.ts';

async function counting(transport) {
  const machine = await mount('jogadas-machine', { transport, view: 'jogadas' });
  const draws = record(machine, 'jogadas-draw');
  await press(machine, 'SORTEAR');
  return { machine, drawn: await until(() => draws[0]) };
}

for (const [where, hide] of Object.entries(HIDINGS)) {
  it(`draws nothing ${where}, and shows its number and moves again on return`, async () => {
    const host = testArcade();
    const { machine, drawn } = await counting(device(host));
    await hide(machine, true);
    expect(await activityOf(machine, host)).to.eql([]);
    await hide(machine, false);
    expect(textOf(queryAll(machine, '.number')[0])).to.equal(String(drawn.value));
    expect(running(machine)).to.include('drift');
  });
}

it('leaves nothing behind when it is removed in mid count', async () => {
  const [host, census] = [testArcade(), new Census()];
  const { machine } = await counting(census.watch(device(host)));
  for (const kind of ['socket', 'clock', 'listener', 'IntersectionObserver']) {
    expect(census.alive.map((it) => it.split(' ')[0])).to.include(kind);
  }
  expect(await census.leftBy(machine, host)).to.eql([]);
  expect(gsap.globalTimeline.getChildren().length).to.equal(0);
});
