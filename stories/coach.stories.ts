import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { AccountGame } from '../components/account/testing/account-game.ts';
import { VIEWS } from '../components/penalty-arena/coach/testing/views.ts';
import '../components/penalty-arena/index.ts';
import type { MatchView } from '../party/arena/rules/view.ts';
import { langOf, offline, online, stalled } from './server.ts';

export default { title: 'Vira Arena/Coach' } satisfies Meta;

const coachStory = (view: () => MatchView, transport = online): StoryObj => ({
  render: (_, context) =>
    Object.assign(new AccountGame(), { lang: langOf(context), transport: transport() }),
  play: async ({ canvasElement }) => {
    const game = canvasElement.querySelector<AccountGame>('account-game');
    await game?.updateComplete;
    game?.account.show(() => import('../components/penalty-arena/coach/coach.ts'), {
      view: view(),
    });
  },
});

export const Win = coachStory(VIEWS.win);
export const WithVipCards = coachStory(VIEWS.withVip);
export const SuddenDeath = coachStory(VIEWS.suddenDeath);
export const Resignation = coachStory(VIEWS.resignation);
export const NoKicks = coachStory(VIEWS.noKicks);
export const TooLong = coachStory(VIEWS.tooLong);
export const Loading = coachStory(VIEWS.win, stalled);
export const Offline = coachStory(VIEWS.win, offline);
