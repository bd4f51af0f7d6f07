import type { Meta } from '@storybook/web-components-vite';
import WebhooksPage from '../components/admin/webhooks/page.ts';
import { answerWebhooks, RECEIVER } from '../components/admin/webhooks/testing/receiver.ts';
import { Hooks } from '../party/webhooks/testing/partner.ts';
import { pageStory } from './admin.ts';

export default {
  title: 'Console/Webhooks',
  beforeEach: () => answerWebhooks((url) => (url.endsWith('/crm') ? 503 : 200)),
} satisfies Meta;

export const Log = pageStory(WebhooksPage, async (host) => {
  const hooks = new Hooks(host);
  await hooks.add(`${RECEIVER}/webhooks/vira`);
  await hooks.add(`${RECEIVER}/crm`, ['stage.won', 'payment.approved']);
  for (const stage of [1, 2, 3]) {
    await hooks.publish(stage);
    await host.advance(240_000);
  }
});
