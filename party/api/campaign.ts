import { z } from 'zod';
import { campaignOf } from '../fusion/protocol.ts';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { endpoint } from './endpoint.ts';
import { shape } from './reference/shapes.ts';

/** Public, so that a game can fetch it while it opens a session. It holds nothing of any player. */
export const campaignEndpoint = endpoint({
  method: 'GET',
  path: '/api/fusion/campaign',
  access: 'public',
  summary: "A partner's Dragon Fusion worlds and stages",
  query: z.object({ partner: partnerIdSchema.default(DEMO_PARTNER) }),
  reply: shape('Campaign'),
  async handle({ rooms, query }) {
    const { config } = await settingsFor(rooms, query.partner);
    return campaignOf(config.fusion);
  },
});
