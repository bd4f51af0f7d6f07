import type { Meta } from '@storybook/web-components-vite';
import type { Transport } from '../../components/client/index.ts';
import { playerDevice } from '../../components/client/testing/device.ts';
import { configure } from '../../party/testing/arcade.ts';
import { screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, server, stalled } from '../kit/server.ts';

export default {
  title: 'Account/Consent',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

/** A player who accepted version 1, while `termsVersion` is the one in force. */
const accepted = (termsVersion: string) => async (): Promise<Transport> => {
  const host = server();
  const { transport, guest } = await playerDevice(host);
  await guest.command({ type: 'consent.accept' });
  await configure(host, { consent: { termsVersion } });
  return transport;
};

export const FirstVisit = screenStory('consent');
export const NewTerms = screenStory('consent', accepted('2'));
export const Loading = screenStory('consent', stalled);
export const Offline = screenStory('consent', offline);

export const Privacy = screenStory('privacy', accepted('1'));
export const PrivacyWithoutConsent = screenStory('privacy');
