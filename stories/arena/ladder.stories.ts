import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { ScreenClass } from '../../components/account/screen.ts';
import type { AccountGame } from '../../components/account/testing/account-game.ts';
import type { Transport } from '../../components/client/index.ts';
import { playerDevice } from '../../components/client/testing/device.ts';
import { fillBoard, playSpell } from '../../components/penalty-arena/career/testing/veteran.ts';
import { type Arrange, dialogStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, online, server, spoil, stalled } from '../kit/server.ts';

export default {
  title: 'Vira Arena/Career and ranking',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

const career = (): Promise<{ default: ScreenClass }> =>
  import('../../components/penalty-arena/career/career.ts');
const ranking = (): Promise<{ default: ScreenClass }> =>
  import('../../components/penalty-arena/ranking/ranking.ts');

function story(load: typeof career, arrange: Arrange): StoryObj {
  // These matches were never played, so a row comes back to the screen in place of a replay.
  const properties = (game: AccountGame): object => ({
    watch: () => game.account.show(load, properties(game)),
  });
  return dialogStory(load, load === career ? 'arena-career' : 'arena-ranking', arrange, properties);
}

async function veteran(): Promise<Transport> {
  const host = server();
  const { transport, guest } = await playerDevice(host);
  await guest.command({ type: 'profile.rename', nickname: 'Ana Bicuda' });
  await fillBoard(host, 24);
  await playSpell(guest, 24);
  return transport;
}

/** A server that knows the player, and fails at the lists. */
const failing = (): Transport => spoil(online(), /matches|leaderboards/);

export const Career = story(career, veteran);
export const CareerEmpty = story(career, online);
export const CareerFailed = story(career, failing);
export const Leaderboard = story(ranking, veteran);
export const LeaderboardEmpty = story(ranking, online);
export const LeaderboardFailed = story(ranking, failing);
export const Loading = story(ranking, stalled);
export const Offline = story(ranking, offline);
