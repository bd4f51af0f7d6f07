// What a real partner and the operator do once, in the console. The café keeps no secret on disk,
// so it does it after each start, and ends the keys of the start before.
import { arcadeApi, type ArcadeApi } from './arcade-api.ts';
import { PARTNER, POINTS_PER_ORDER } from './terms.ts';

export interface Enrolment {
  /** Calls the API with the café's own key, under its own path. */
  api: ArcadeApi;
  signingKey: { kid: string; secret: string };
  webhookSecret: string;
}

interface Rows {
  rows: { id: string; revokedAt?: number | null }[];
}

const OWN = `/partners/${PARTNER}`;
const reason = 'The demo partner started again';

const REWARD = {
  kind: 'loyalty',
  name: { 'pt-BR': 'Pão de queijo', en: 'Cheese bread' },
  description: { 'pt-BR': 'Quentinho, e de mentira.', en: 'Warm, and made up.' },
  price: POINTS_PER_ORDER,
  stock: 1_000_000,
  sample: true,
};

/** The operator's part, and the only use of the operator's token. */
async function admit(operator: ArcadeApi): Promise<string> {
  const { rows } = await operator<Rows>('GET', `/partners?q=${PARTNER}`);
  if (!rows.some(({ id }) => id === PARTNER)) {
    // A real partner lists its sites. The demo is opened under any name that its machine has.
    await operator('POST', '/partners', { id: PARTNER, origins: ['*'] });
  }
  for (const { id, revokedAt } of (await operator<Rows>('GET', `${OWN}/api-keys`)).rows) {
    if (!revokedAt) await operator('POST', `${OWN}/api-keys/${id}/revoke`, { reason });
  }
  return (await operator<{ key: string }>('POST', `${OWN}/api-keys`, { name: 'Café' })).key;
}

export async function enrol(
  arcade: string,
  operatorToken: string,
  webhookUrl: string,
): Promise<Enrolment> {
  const admin = `${arcade}/api/admin`;
  const api = arcadeApi(admin + OWN, await admit(arcadeApi(admin, operatorToken)));

  await api('PUT', '/catalogue/items/pao-de-queijo', REWARD);
  const signingKey = await api<Enrolment['signingKey']>('POST', '/signing-keys', {
    overlapHours: 0,
  });
  for (const { id } of (await api<Rows>('GET', '/webhooks/endpoints')).rows) {
    await api('DELETE', `/webhooks/endpoints/${id}`, { reason });
  }
  const { secret } = await api<{ secret: string }>('POST', '/webhooks/endpoints', {
    url: webhookUrl,
    events: ['redemption.requested', 'match.ended'],
  });
  return { api, signingKey, webhookSecret: secret };
}
