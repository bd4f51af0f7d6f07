import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ScreenClass } from '../components/account/screen.ts';
import '../components/account/testing/account-game.ts';
import type { AccountGame } from '../components/account/testing/account-game.ts';
import type { Transport } from '../components/client/index.ts';
import { playerDevice } from '../components/client/testing/device.ts';
import { fillBoard, playSpell } from '../components/penalty-arena/career/testing/veteran.ts';
import { memoryArcade } from '../party/memory.ts';
import { langOf, offline, online, stalled } from './server.ts';

export default { title: 'Arena/Ladder' } satisfies Meta;

const career = (): Promise<{ default: ScreenClass }> =>
  import('../components/penalty-arena/career/career.ts');
const ranking = (): Promise<{ default: ScreenClass }> =>
  import('../components/penalty-arena/ranking/ranking.ts');

function story(load: typeof career, arrange: () => Transport | Promise<Transport>): StoryObj {
  const open = (element?: Element): void => {
    const game = element as AccountGame | undefined;
    // These matches were never played, so a row comes back to the screen in place of a replay.
    void game?.updateComplete.then(() => game.account.show(load, { watch: () => open(game) }));
  };
  return {
    loaders: [async () => ({ transport: await arrange() })],
    render: (_, context) =>
      html`<account-game
        lang=${langOf(context)}
        .transport=${context.loaded.transport as Transport}
        ${ref(open)}
      ></account-game>`,
  };
}

async function veteran(): Promise<Transport> {
  const host = memoryArcade();
  const { transport, guest } = await playerDevice(host);
  await guest.command({ type: 'profile.rename', nickname: 'Ana Bicuda' });
  await fillBoard(host, 24);
  await playSpell(guest, 24);
  return transport;
}

/** A server that knows the player, and fails at the lists. */
function failing(): Transport {
  const transport = online();
  const error = { code: 'internal', message: 'The list failed.' };
  return {
    ...transport,
    fetch: (url, init) =>
      /matches|leaderboards/.test(url)
        ? Promise.resolve(Response.json({ error }, { status: 500 }))
        : transport.fetch(url, init),
  };
}

export const Career = story(career, veteran);
export const CareerEmpty = story(career, online);
export const CareerFailed = story(career, failing);
export const Leaderboard = story(ranking, veteran);
export const LeaderboardEmpty = story(ranking, online);
export const LeaderboardFailed = story(ranking, failing);
export const Loading = story(ranking, stalled);
export const Offline = story(ranking, offline);
