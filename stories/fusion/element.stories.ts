import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { fusionStory } from '../kit/fusion.ts';
import { liveStory } from '../kit/live.ts';
import { PARTNER_LOOK } from '../kit/looks.ts';
import { online } from '../kit/server.ts';
import { elementStory } from '../kit/story.ts';

export default { title: 'Dragon Fusion/The element', component: 'fusion-board' } satisfies Meta;

const newVisitor = (shows: string): StoryObj =>
  elementStory('fusion-board', shows, () => ({ transport: online() }));

export const Playable = fusionStory('fusion-home');

export const LiveServer: StoryObj = {
  ...liveStory('fusion-board', 'fusion-frame, fusion-play'),
  tags: ['live'],
};

export const PartnerColours: StoryObj = { ...Playable, args: PARTNER_LOOK };

export const FirstVisit = newVisitor('vira-consent');

export const UnknownPartner: StoryObj = {
  ...newVisitor('fusion-loading >> [role=alert]'),
  args: { partner: 'nobody' },
};
