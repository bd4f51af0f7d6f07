import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { Transport } from '../components/client/index.ts';
import type { Game } from '../components/fusion-board/game.ts';
import '../components/fusion-board/index.ts';
import type { PageName } from '../components/fusion-board/pages.ts';
import { arrange, gameOf, type Arrangement } from '../components/fusion-board/testing/game.ts';
import { memoryArcade } from '../party/memory.ts';
import type { MemoryHost } from '../party/platform/hosts/memory.ts';
import { OPERATED, testArcade, type Guest } from '../party/testing/arcade.ts';
import { langOf } from './server.ts';

interface Scene {
  host: MemoryHost;
  guest: Guest;
  transport: Transport;
}

export interface FusionStory extends Arrangement {
  page?: PageName;
  /** For a story that moves the server's clock. Its countdowns then stand still. */
  hasOwnClock?: boolean;
  /** Once the game has booted: open a dialog, play a stage, stop the server. */
  act?: (game: Game, scene: Scene) => unknown;
}

/** The real game on the real rooms, for a player who has accepted the terms. */
export const fusionStory = ({
  page,
  act,
  hasOwnClock,
  ...arrangement
}: FusionStory = {}): StoryObj => ({
  loaders: [
    async (): Promise<Scene> => {
      const host = hasOwnClock ? testArcade() : memoryArcade({ variables: OPERATED });
      return { host, ...(await arrange(host, arrangement)) };
    },
  ],
  render: (_, context) =>
    html`<fusion-board
      lang=${langOf(context)}
      .transport=${(context.loaded as Scene).transport}
    ></fusion-board>`,
  play: async ({ canvasElement, loaded }) => {
    const game = await gameOf(canvasElement.querySelector('fusion-board') ?? canvasElement);
    if (page) game.go(page);
    await act?.(game, loaded as Scene);
  },
});
