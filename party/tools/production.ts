import { ANY_ORIGIN, originsSchema } from '../partners/protocol.ts';
import { LEVELS } from '../platform/log.ts';

type Variables = Partial<Record<string, string>>;

export interface Lack {
  variable: string;
  fix: string;
}

const SHORTEST_SECRET = 32;
const FEWEST_DISTINCT = 8;
/** In a random text, next to no run of this length comes twice. */
const RUN = 6;
const GUESSABLE =
  /change.?(me|this)|example|password|secret|token|0?1234567890?|abcdef[a-z]*|qwerty[a-z]*/gi;

const RANDOM = `at least ${SHORTEST_SECRET} random characters, as from: openssl rand -hex 32`;

/** No test can prove a text random. This one catches what people type in place of one. */
function isWeak(text = ''): boolean {
  const secret = text.replace(GUESSABLE, '-');
  const runs = Array.from({ length: secret.length - RUN + 1 }, (_, i) => secret.slice(i, i + RUN));
  return (
    text.length < SHORTEST_SECRET ||
    secret.length < SHORTEST_SECRET * 0.75 ||
    new Set(secret).size < FEWEST_DISTINCT ||
    new Set(runs).size < runs.length * 0.9
  );
}

const secret = (value: string | undefined): string | false =>
  isWeak(value) && `${value ? 'It is weak. ' : ''}Set it to ${RANDOM}`;

function gateway(env: Variables): Record<string, string | false> {
  const token = env.MERCADO_PAGO_ACCESS_TOKEN ?? '';
  // With Pix off, a token still settles the orders that were already made.
  if (env.VIRA_PIX === 'off' && !token) return {};
  return {
    MERCADO_PAGO_ACCESS_TOKEN:
      (!token || token.startsWith('TEST-')) &&
      "Set it to your account's production token, or take no payments with VIRA_PIX=off. " +
        'The sandbox gateway gives $VIRA away.',
    MERCADO_PAGO_WEBHOOK_SECRET:
      isWeak(env.MERCADO_PAGO_WEBHOOK_SECRET) &&
      "Set it to the secret signature from Mercado Pago's dashboard, unless Pix is off.",
    MERCADO_PAGO_BASE_URL:
      !/^$|^https:\/\//.test(env.MERCADO_PAGO_BASE_URL ?? '') &&
      'Unset it, or give an https address.',
  };
}

const holdsDemo = (chosen = ''): boolean =>
  chosen === 'off' ||
  originsSchema.safeParse(chosen.split(',')).data?.includes(ANY_ORIGIN) === false;

/** Everything that stands between these variables and production. It never quotes a value. */
export function lacksOf(env: Variables): Lack[] {
  const fixes = {
    VIRA_SECRET: secret(env.VIRA_SECRET),
    VIRA_ADMIN_TOKEN:
      secret(env.VIRA_ADMIN_TOKEN) ||
      (env.VIRA_ADMIN_TOKEN === env.VIRA_SECRET && 'It must differ from VIRA_SECRET.'),
    ...gateway(env),
    VIRA_PIX: !['', 'on', 'off'].includes(env.VIRA_PIX ?? '') && 'Set it to on or off.',
    VIRA_DEMO:
      !holdsDemo(env.VIRA_DEMO) &&
      'The demo partner is open to every site, and gives each guest $VIRA. ' +
        'Set it to off, or to the origins that may use it, with commas between them.',
    VIRA_PROXY_HEADER:
      !/^[\w-]+$/.test(env.VIRA_PROXY_HEADER ?? '') &&
      "Name the header in which your TLS proxy gives the client's address, such as " +
        'X-Forwarded-For. Without it, all players share the limits of one.',
    VIRA_LOG:
      !['', ...LEVELS].includes(env.VIRA_LOG ?? '') && `Set it to one of ${LEVELS.join(', ')}.`,
  };
  return Object.entries(fixes).flatMap(([variable, fix]) => (fix ? [{ variable, fix }] : []));
}
