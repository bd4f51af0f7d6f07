import type { Meta } from '@storybook/web-components-vite';
import type { Transport } from '../../components/client/index.ts';
import { playerDevice } from '../../components/client/testing/device.ts';
import { configure } from '../../party/testing/arcade.ts';
import { screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, stalled, stillServer } from '../kit/server.ts';

export default {
  title: 'Account/Boxes',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

const GOLD = {
  name: { 'pt-BR': 'Caixa de Ouro', en: 'Gold Box' },
  rewards: [
    { asset: 'vira', amount: 200, weight: 4 },
    { asset: 'night-vision', amount: 3, weight: 2 },
    { asset: 'golden-goal', amount: 1, weight: 1 },
  ],
};

async function holder(boxes = {}): Promise<Transport> {
  const host = stillServer();
  await configure(host, { boxes });
  const { transport, guest } = await playerDevice(host);
  for (const asset of ['box-prize', ...Object.keys(boxes)]) await guest.grant({ asset, amount: 3 });
  return transport;
}

export const ThreeToOpen = screenStory('boxes', holder);
export const TwoKinds = screenStory('boxes', () => holder({ 'box-gold': GOLD }));
export const Empty = screenStory('boxes');
export const Loading = screenStory('boxes', stalled);
export const Offline = screenStory('boxes', offline);
