import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { Transport } from '../components/client/index.ts';
import '../components/jogadas-machine/index.ts';
import { langOf, offline, online, stalled } from './server.ts';

interface Args {
  view: 'landing' | 'jogadas';
  wordmark: string;
  partner: string;
}

const on = (server: () => Transport, args: Partial<Args>): StoryObj<Args> => ({
  args,
  render: ({ view, wordmark, partner }, context) =>
    html`<jogadas-machine
      view=${view}
      wordmark=${wordmark}
      partner=${partner}
      lang=${langOf(context)}
      .transport=${server()}
    ></jogadas-machine>`,
});

export default {
  title: 'Jogadas',
  args: { view: 'jogadas', wordmark: '', partner: 'demo' },
  argTypes: { view: { control: 'inline-radio', options: ['landing', 'jogadas'] } },
} satisfies Meta<Args>;

export const Landing = on(online, { view: 'landing' });
export const Playable = on(online, {});
export const OwnWordmark = on(online, { view: 'landing', wordmark: 'ONÇA PINTADA · BRINQUEDO' });
export const Connecting = on(stalled, {});
export const Offline = on(offline, {});
export const UnknownPartner = on(online, { partner: 'nobody' });
