import type { StoryObj } from '@storybook/web-components-vite';
import type { Transport } from '../../components/client/index.ts';
import type { Game } from '../../components/fusion-board/game.ts';
import '../../components/fusion-board/index.ts';
import type { PageName } from '../../components/fusion-board/pages.ts';
import { arrange, gameOf, type Arrangement } from '../../components/fusion-board/testing/game.ts';
import type { RunView } from '../../party/fusion/rules/view.ts';
import type { MemoryHost } from '../../party/platform/hosts/memory.ts';
import type { Guest } from '../../party/testing/arcade.ts';
import { until } from './screen.ts';
import { server, stillServer } from './server.ts';
import { create, story } from './story.ts';

interface Backstage {
  host: MemoryHost;
  guest: Guest;
  transport: Transport;
}

export interface FusionStory extends Arrangement {
  page?: PageName;
  /** For a story that moves the server's clock. Its countdowns then stand still. */
  hasOwnClock?: boolean;
  /** Once the game has booted: open a dialog, play a stage, stop the server. */
  act?: (game: Game, backstage: Backstage) => unknown;
}

/** The real game on the real rooms, for a player who has accepted the terms. */
export const fusionStory = (
  shows: string,
  { page, act, hasOwnClock, ...arrangement }: FusionStory = {},
): StoryObj =>
  story(shows, async () => {
    const host = hasOwnClock ? stillServer() : server();
    const { guest, transport } = await arrange(host, arrangement);
    const element = create('fusion-board', { transport });
    return {
      element,
      async act() {
        const game = await gameOf(element);
        if (page) game.go(page);
        await act?.(game, { host, guest, transport });
      },
    };
  });

export const entered = (game: Game): Promise<RunView> => until(() => game.run.frame?.view, 'a run');

/** Past the tutorial, which would cover the board. */
export const tutored = (guest: Guest): Promise<unknown> =>
  guest.command({ type: 'tutorial.close' });
