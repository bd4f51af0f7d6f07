import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import AuditPage from '../components/admin/audit/page.ts';
import '../components/admin/console.ts';
import ReferencePage from '../components/admin/reference/page.ts';
import { appendEntry } from '../components/admin/testing/trail.ts';
import type { Transport } from '../components/client/index.ts';
import { device } from '../components/client/testing/device.ts';
import { OPERATED, testArcade } from '../party/testing/arcade.ts';
import { pageStory } from './admin.ts';
import { langOf, offline, stalled } from './server.ts';

export default { title: 'Console/Frame' } satisfies Meta;

const operated = (): Transport => device(testArcade());

const consoleStory = (connect: () => Transport, token?: string): StoryObj => ({
  render(_, context) {
    const transport = connect();
    if (token) transport.store.set('admin-token', token);
    const preferences = new Map([['admin-language', langOf(context)]]);
    return html`<vira-admin .transport=${transport} .preferences=${preferences}></vira-admin>`;
  },
});

export const SignIn = consoleStory(operated);

export const SignedIn = consoleStory(operated, OPERATED.VIRA_ADMIN_TOKEN);

export const Loading = consoleStory(stalled, OPERATED.VIRA_ADMIN_TOKEN);

export const Offline = consoleStory(offline, OPERATED.VIRA_ADMIN_TOKEN);

export const Reference = pageStory(ReferencePage);

export const AuditTrail = pageStory(AuditPage, async (host) => {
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
