import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { Transport } from '../../components/client/index.ts';
import { reach } from '../../party/fusion/testing/player.ts';
import { fusionStory } from '../kit/fusion.ts';
import { full, offline, stalled } from '../kit/server.ts';
import { elementStory } from '../kit/story.ts';

export default {
  title: 'Dragon Fusion/Loading and home',
  component: 'fusion-board',
} satisfies Meta;

/** A new visitor, whose device reaches `server`. */
const atEntry = (server: () => Transport, shows: string): StoryObj =>
  elementStory('fusion-board', `fusion-loading >> ${shows}`, () => ({ transport: server() }));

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

const atChest = (tier: string): StoryObj =>
  fusionStory('fusion-timed-chest', {
    prepare: (guest) => guest.command({ type: 'home.enter' }),
    act: (game) => game.show(() => import('../../components/fusion-board/home/chest.ts'), { tier }),
  });

export const Loading = atEntry(stalled, '[role=progressbar]');
export const LoadingOffline = atEntry(offline, '[role=progressbar]');
export const ServerFull = atEntry(full, '[role=alert]');
export const LoadingTimedOut = atEntry(timingOut, '[role=alert]');

export const HomeBeforeABoss = fusionStory('fusion-home', { prepare: (guest) => reach(guest, 10) });
export const HomeLowOnEnergy = fusionStory('fusion-home', {
  config: { fusion: { energy: { starter: { energy: 3 } } } },
});
export const HomeOffline = fusionStory('vira-connection >> .notice', {
  act(game, { host }) {
    host.stop();
    game.play(1);
  },
});
export const ChestOpening = atChest('wood');
export const ChestFilling = atChest('gold');
