import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { LitElement } from 'lit';
import '../../components/admin/console.ts';
import { appendEntry } from '../../components/admin/testing/trail.ts';
import type { Transport } from '../../components/client/index.ts';
import { device } from '../../components/client/testing/device.ts';
import { OPERATED } from '../../party/testing/arcade.ts';
import { pageStory } from '../kit/console.ts';
import { langOf } from '../kit/controls.ts';
import { offline, stalled, stillServer } from '../kit/server.ts';
import { create, story } from '../kit/story.ts';

export default { title: 'Console/Frame and audit' } satisfies Meta;

const operated = (): Transport => device(stillServer());

const consoleStory = (shows: string, connect: () => Transport, token?: string): StoryObj =>
  story(shows, () => {
    const [transport, preferences] = [connect(), new Map<string, string>()];
    if (token) transport.store.set('admin-token', token);
    const element = create('vira-admin', { transport, preferences });
    return {
      element,
      update(context) {
        preferences.set('admin-language', langOf(context));
        (element as LitElement).requestUpdate();
      },
    };
  });

const TOKEN = OPERATED.VIRA_ADMIN_TOKEN;

export const SignIn = consoleStory('input', operated);
export const SignedIn = consoleStory('admin-charts', operated, TOKEN);
export const Loading = consoleStory('[role=status]', stalled, TOKEN);
export const Offline = consoleStory('[role=alert]', offline, TOKEN);

export const Reference = pageStory('reference', 'admin-reference');

export const AuditTrail = pageStory('audit', 'admin-audit', async (host) => {
  const price = 'wallet.prices.golden-goal';
  await appendEntry(host, {
    before: { [price]: 500 },
    after: { [price]: 450 },
    reason: 'Promoção de Natal',
  });
  const origins = ['https://example.com'];
  await appendEntry(host, {
    action: 'partner.origins',
    before: { origins: [] },
    after: { origins },
  });
});
