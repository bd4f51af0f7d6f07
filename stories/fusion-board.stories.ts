import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { Transport } from '../components/client/index.ts';
import type { Game } from '../components/fusion-board/game.ts';
import { menagerie } from '../components/fusion-board/testing/runs.ts';
import '../components/fusion-board/testing/staged-run.ts';
import { reach } from '../party/fusion/testing/player.ts';
import { fusionStory, type FusionStory } from './fusion.ts';
import { langOf, offline, online, stalled } from './server.ts';

export default { title: 'Dragon Fusion' } satisfies Meta;

/** A new visitor, whose device reaches `server`. */
const atEntry = (server: () => Transport, partner = 'demo'): StoryObj => ({
  render: (_, context) =>
    html`<fusion-board
      .transport=${server()}
      lang=${langOf(context)}
      partner=${partner}
    ></fusion-board>`,
});

/** No answer ever comes, and the clock runs a hundred times too fast. */
const timingOut = (): Transport => ({
  ...stalled(),
  clock: {
    now: () => Date.now(),
    at(instant, callback) {
      const timer = setTimeout(callback, (instant - Date.now()) / 100);
      return () => clearTimeout(timer);
    },
  },
});

async function untilPlaying(game: Game): Promise<void> {
  while (!game.run.frame && game.game.isConnected) await new Promise(requestAnimationFrame);
}

/** On the first stage, and then `act`. */
const inRun = (act: NonNullable<FusionStory['act']>): StoryObj =>
  fusionStory({
    async act(game, scene) {
      game.play(1);
      await untilPlaying(game);
      act(game, scene);
    },
  });

const atChest = (tier: string): StoryObj =>
  fusionStory({
    prepare: (guest) => guest.command({ type: 'home.enter' }),
    act: (game) => game.show(() => import('../components/fusion-board/home/chest.ts'), { tier }),
  });

export const Playable = fusionStory();
export const FirstVisit = atEntry(online);

export const Loading = atEntry(stalled);
export const LoadingOffline = atEntry(offline);
export const LoadingTimedOut = atEntry(timingOut);
export const UnknownPartner = atEntry(online, 'nobody');

export const HomeBeforeABoss = fusionStory({ prepare: (guest) => reach(guest, 10) });
export const HomeLowOnEnergy = fusionStory({
  config: { fusion: { energy: { starter: { energy: 3 } } } },
});
export const HomeOffline = fusionStory({
  act(game, { host }) {
    host.stop();
    game.play(1);
  },
});
export const ChestOpening = atChest('wood');
export const ChestFilling = atChest('gold');

export const Paused = inRun((game) =>
  game.show(() => import('../components/fusion-board/play/pause.ts')),
);
export const ConnectionLost = inRun((_, { host }) => host.stop());
export const AnotherTab = inRun(({ game }, { transport }) =>
  game.after(Object.assign(document.createElement('fusion-board'), { transport, hidden: true })),
);

/** Swap the dragons that stand side by side to see their combinations. */
export const FusedDragons: StoryObj = {
  render: (_, context) =>
    html`<staged-run lang=${langOf(context)} .run=${menagerie()}></staged-run>`,
};
