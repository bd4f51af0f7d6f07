import type { Meta, StoryObj } from '@storybook/web-components-vite';
import '../../components/jogadas-machine/index.ts';
import { liveStory } from '../kit/live.ts';
import { press } from '../kit/screen.ts';
import { full, offline, online, stalled } from '../kit/server.ts';
import { elementStory } from '../kit/story.ts';

export default {
  title: 'Jogadas/The element',
  component: 'jogadas-machine',
  args: { view: 'jogadas' },
  argTypes: { view: { options: ['landing', 'jogadas'] } },
} satisfies Meta;

const machine = (shows: string, connect = online, act?: (element: Element) => unknown): StoryObj =>
  elementStory('jogadas-machine', shows, () => ({ transport: connect() }), act);

const draw = (element: Element): Promise<void> => press(element, '.draw');

export const Playable = machine('.draw');
export const LiveServer: StoryObj = { ...liveStory('jogadas-machine', '.draw'), tags: ['live'] };
export const Landing: StoryObj = { ...machine('.about'), args: { view: 'landing' } };
export const OwnWordmark: StoryObj = {
  ...Landing,
  args: { view: 'landing', wordmark: 'ONÇA PINTADA · BRINQUEDO' },
};
export const AfterADraw = machine('.chip', online, draw);
export const Connecting = machine('.connecting', stalled, draw);
export const Offline = machine('.trouble', offline, draw);
export const ServerFull = machine('.trouble', full, draw);
export const UnknownPartner: StoryObj = {
  ...machine('.trouble', online, draw),
  args: { partner: 'nobody' },
};
