// The day of play that docs/costs.md assumes, on the in-memory host. It counts, and times nothing.
import { Duel } from '../../arena/testing/duel.ts';
import { enterChallenge } from '../../fusion/testing/challenge.ts';
import { Player } from '../../fusion/testing/player.ts';
import { seededChance } from '../../platform/chance.ts';
import { ManualClock } from '../../platform/clock.ts';
import { MemoryHost } from '../../platform/hosts/memory.ts';
import { HOUR_MS } from '../../platform/rules/time.ts';
import { playerRoom } from '../../player/protocol.ts';
import { server } from '../../server.ts';
import { Guest, OPERATED } from '../../testing/arcade.ts';
import { Hooks } from '../../webhooks/testing/partner.ts';
import { SCRIPT } from './match-day/script.ts';
import type { Row } from './row.ts';
import { tallied, type Tally } from './tally.ts';

const GROUPS = 5;
const STAGES = 4;
const DECISION_MS = 6000;

async function arrive(host: MemoryHost): Promise<Guest> {
  const guest = await Guest.arrive(host);
  await guest.join('player', playerRoom(guest));
  await guest.command({ type: 'consent.accept' });
  return guest;
}

async function playMatch(guests: [Guest, Guest]): Promise<void> {
  const duel = await Duel.between(guests);
  for (const { card } of SCRIPT) {
    await duel.host.advance(DECISION_MS);
    const problem = await duel.mover.play(card);
    if (problem) throw new Error(problem.message);
  }
  await duel.host.settle();
}

async function playRun(player: Player): Promise<void> {
  while (player.view.status.type === 'playing') {
    await player.host.advance(DECISION_MS);
    const { error } = await player.send(player.nextSwap());
    if (error) throw new Error(error.message);
  }
  if (!(await player.summary()).liveRun) return;
  await player.send({ type: 'run.give-up' });
  await player.host.settle();
}

async function playAlone(guest: Guest): Promise<void> {
  await guest.command({ type: 'home.enter', tab: 'home' });
  for (let played = 0; played < STAGES; played++) {
    await playRun(await Player.start(guest, (await guest.me()).fusion.progress.currentStage));
  }
  await playRun(await enterChallenge(guest, 'mirror'));
  for (const ladder of ['arena-classic', 'fusion']) await guest.http(`/api/leaderboards/${ladder}`);
}

/** Four players have four matches each. They change rivals, since too many with one are unrated. */
async function playGroup(host: MemoryHost): Promise<void> {
  const [a, b, c, d] = [
    await arrive(host),
    await arrive(host),
    await arrive(host),
    await arrive(host),
  ];
  for (let round = 0; round < 2; round++) {
    for (const pair of [
      [a, b],
      [c, d],
      [a, c],
      [b, d],
    ] satisfies [Guest, Guest][])
      await playMatch(pair);
  }
  for (const guest of [a, b, c, d]) await playAlone(guest);
  host.cutSockets();
}

export async function dayRows(): Promise<Row[]> {
  const tally: Tally = { requests: {}, alarms: {}, messages: {}, rows: {} };
  let fetches = 0;
  const host = new MemoryHost(
    {
      rooms: server.rooms.map((Kind) => tallied(Kind, tally)),
      fetch: (request, lobby) => (fetches++, server.fetch(request, lobby)),
    },
    { clock: new ManualClock(), chance: seededChance(1), variables: OPERATED },
  );
  const { fetch } = globalThis;
  // The partner's backend, which takes every webhook.
  globalThis.fetch = () => Promise.resolve(new Response(null, { status: 204 }));
  try {
    await new Hooks(host).add('http://localhost/hooks');
    await host.advance(HOUR_MS);
    for (let group = 0; group < GROUPS; group++) await playGroup(host);
    await host.advance(HOUR_MS);
  } finally {
    globalThis.fetch = fetch;
  }
  if (host.faults.length > 0) throw new AggregateError(host.faults, 'The day had faults.');

  const [rooms, kilobytes]: [Record<string, number>, Record<string, number>] = [{}, {}];
  for (const [room, values] of Object.entries(host.storage())) {
    const party = room.slice(0, room.indexOf('/'));
    const bytes = Buffer.byteLength(Object.entries(values).flat().join(''));
    rooms[party] = (rooms[party] ?? 0) + 1;
    kilobytes[party] = (kilobytes[party] ?? 0) + bytes / 1000;
  }
  const row = (name: string, count: number): Row => ({
    name: `day.${name}`,
    value: count / (4 * GROUPS),
    unit: 'a player',
  });
  return [
    row('http', fetches),
    ...Object.entries({ ...tally, rooms, kilobytes }).flatMap(([what, parties]) => [
      row(
        what,
        Object.values(parties).reduce((sum, count) => sum + count, 0),
      ),
      ...Object.entries(parties).map(([party, count]) => row(`${what}.${party}`, count)),
    ]),
  ];
}
