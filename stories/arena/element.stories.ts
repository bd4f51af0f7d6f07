import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { Transport } from '../../components/client/index.ts';
import { device } from '../../components/client/testing/device.ts';
import { fire } from '../../components/core/events.ts';
import '../../components/penalty-arena/index.ts';
import { applyControls } from '../kit/controls.ts';
import { liveStory } from '../kit/live.ts';
import { PARTNER_LOOK } from '../kit/looks.ts';
import { found, press } from '../kit/screen.ts';
import { full, offline, online, server, stalled } from '../kit/server.ts';
import { create, elementStory, story } from '../kit/story.ts';

export default { title: 'Vira Arena/The element', component: 'penalty-arena' } satisfies Meta;

const [ONLINE, BOT, FRIEND] = ['.desk .primary', '.second', '.friend'];
const TROUBLE = 'vira-connection >> .notice button';

/** The real element, after these presses. */
const after = (buttons: string[], shows: string, connect = online): StoryObj =>
  elementStory(
    'penalty-arena',
    shows,
    () => ({ transport: connect() }),
    async (element) => {
      for (const button of buttons) await press(element, button);
    },
  );

const pair = (
  shows: string,
  devices: () => Transport[],
  act?: (seats: Element[]) => unknown,
): StoryObj =>
  story(shows, () => {
    const seats = devices().map((transport) => create('penalty-arena', { transport }));
    const element = create('div', { className: 'pair' });
    element.append(...seats);
    return {
      element,
      act: () => act?.(seats),
      update: (context) => seats.forEach((seat) => applyControls(seat, context)),
    };
  });

export const Playable = after([], 'arena-lobby');

export const LiveServer: StoryObj = {
  ...liveStory('penalty-arena', 'arena-lobby'),
  tags: ['live'],
};

export const PartnerColours: StoryObj = { ...Playable, args: PARTNER_LOOK };

/** Press "Jogar online" on both sides. */
export const TwoPlayers = pair('arena-lobby', () => {
  const host = server();
  return [device(host), device(host)];
});

export const HowToPlay = after(['arena-lobby >> .round'], '.example');
export const Searching = after([ONLINE], '.dribble');
export const PlayAFriend = after([FRIEND], '.typed');
export const Invitation = after([FRIEND, 'arena-invite >> .primary'], '.ticket');
export const MistypedCode = after([FRIEND, '.typed + button'], 'arena-invite >> [role=alert]');

export const AfterAMatch = elementStory(
  'penalty-arena',
  'arena-aftermath',
  () => ({ transport: online() }),
  async (element) => {
    await press(element, BOT);
    await found(element, 'arena-hand >> :enabled');
    fire(await found(element, 'arena-match'), 'resign');
  },
);

export const Connecting = after([BOT], '.dribble', stalled);
export const Offline = after([BOT], TROUBLE, offline);
export const ServerFull = after([BOT], TROUBLE, full);
export const UnknownPartner: StoryObj = { ...after([BOT], TROUBLE), args: { partner: 'nobody' } };

/** One player in two tabs. */
export const SeatTaken = pair(
  'vira-dialog',
  () => Array<Transport>(2).fill(online()),
  async (tabs) => {
    for (const tab of tabs) {
      await press(tab, BOT);
      await found(tab, 'arena-match');
    }
  },
);
