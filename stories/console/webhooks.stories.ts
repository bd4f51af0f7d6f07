import type { Meta } from '@storybook/web-components-vite';
import { RECEIVER } from '../../components/admin/webhooks/testing/receiver.ts';
import type { MemoryHost } from '../../party/platform/hosts/memory.ts';
import { Hooks } from '../../party/webhooks/testing/partner.ts';
import { emptyStory, pageStory } from '../kit/console.ts';

export default { title: 'Console/Webhooks' } satisfies Meta;

async function deliver(host: MemoryHost): Promise<Hooks> {
  const hooks = new Hooks(host);
  await hooks.add(`${RECEIVER}/webhooks/vira`);
  await hooks.add(`${RECEIVER}/crm`, ['stage.won', 'payment.approved']);
  for (const stage of [1, 2, 3]) {
    await hooks.publish(stage);
    await host.advance(240_000);
  }
  return hooks;
}

export const Log = pageStory('webhooks', 'admin-webhooks >> tbody tr', deliver);

export const Delivery = pageStory('webhooks', 'admin-webhook-delivery', async (host) => {
  const [delivery] = await (await deliver(host)).log();
  return `#/demo/webhooks/${delivery?.id}`;
});

export const Empty = emptyStory('webhooks');
