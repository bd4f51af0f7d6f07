import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { VIEWS } from '../../components/penalty-arena/coach/testing/views.ts';
import '../../components/penalty-arena/index.ts';
import type { MatchView } from '../../party/arena/rules/view.ts';
import { dialogStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, online, stalled } from '../kit/server.ts';

export default {
  title: 'Vira Arena/Coach',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

const coachStory = (view: () => MatchView, arrange = online): StoryObj =>
  dialogStory(
    () => import('../../components/penalty-arena/coach/coach.ts'),
    'arena-coach',
    arrange,
    () => ({ view: view() }),
  );

export const Win = coachStory(VIEWS.win);
export const WithVipCards = coachStory(VIEWS.withVip);
export const SuddenDeath = coachStory(VIEWS.suddenDeath);
export const Resignation = coachStory(VIEWS.resignation);
export const NoKicks = coachStory(VIEWS.noKicks);
export const TooLong = coachStory(VIEWS.tooLong);
export const Loading = coachStory(VIEWS.win, stalled);
export const Offline = coachStory(VIEWS.win, offline);
