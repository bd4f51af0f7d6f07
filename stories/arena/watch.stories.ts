import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { Transport } from '../../components/client/index.ts';
import { device } from '../../components/client/testing/device.ts';
import { Witness } from '../../components/penalty-arena/proof/witness.ts';
import '../../components/penalty-arena/testing/staged-match.ts';
import '../../components/penalty-arena/watch/testing/staged-watch.ts';
import type { MatchMessage } from '../../party/arena/rules/messages.ts';
import { Duel } from '../../party/arena/testing/duel.ts';
import { A_WINS } from '../../party/arena/testing/table.ts';
import { systemClock } from '../../party/platform/clock.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { press } from '../kit/screen.ts';
import { offline, online, stalled, stillServer } from '../kit/server.ts';
import { elementStory } from '../kit/story.ts';

export default {
  title: 'Vira Arena/Watch and proof',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

async function played(cards: string): Promise<Duel> {
  return (await Duel.start(stillServer())).play(cards);
}

const watching = (cards: string, shows: string, act?: (element: Element) => unknown): StoryObj =>
  elementStory(
    'staged-watch',
    shows,
    async () => {
      const { host, a } = await played(cards);
      return { transport: { ...device(host), clock: systemClock }, matchId: a.matchId };
    },
    act,
  );

const missing = (arrange: () => Transport, shows: string): StoryObj =>
  elementStory('staged-watch', shows, () => ({ transport: arrange(), matchId: 'demo.unknown' }));

export const Replay = watching(A_WINS, 'arena-stands');
export const Spectator = watching('lr cc r', 'arena-stands');
export const Share = watching('lr', 'arena-share', (element) =>
  press(element, 'arena-share-button >> button'),
);
export const Loading = missing(stalled, 'arena-watch >> .desk');
export const NotFound = missing(online, 'arena-watch >> .desk');
export const Offline = missing(offline, 'arena-watch >> .notice');

/** The winner's screen and its certificate, by the log from the server that `reach` gives. */
const proof = (reach: (duel: Duel) => Transport, strayHead?: string): StoryObj =>
  elementStory(
    'staged-match',
    'arena-certificate',
    async () => {
      const duel = await played(A_WINS);
      const { socket, view, matchId } = duel.a;
      const witness = new Witness();
      if (strayHead) witness.heads.add(strayHead);
      for (const frame of socket.heard()) {
        if ('view' in frame) witness.hear(frame as unknown as MatchMessage);
      }
      return { transport: reach(duel), view, matchId, witness };
    },
    (element) => press(element, 'arena-badge >> button:enabled'),
  );

export const Verified = proof(({ host }) => device(host));
export const Failed = proof(({ host }) => device(host), '0'.repeat(64));
export const Unchecked: StoryObj = elementStory(
  'staged-match',
  'arena-badge >> button:enabled',
  async () => {
    const { view, matchId } = (await played(A_WINS)).a;
    return { transport: offline(), view, matchId, witness: new Witness() };
  },
);
