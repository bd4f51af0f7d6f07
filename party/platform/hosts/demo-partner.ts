import type { Env } from '../host.ts';

/**
 * The demo site's made-up partner is a server of its own, on this machine. Its page reaches it
 * through ours, so that one port is enough. In production there is none.
 */
export async function forwardToDemoPartner(
  request: Request,
  env: Env,
): Promise<Response | undefined> {
  const { pathname } = new URL(request.url);
  const partner = env.VIRA_DEMO_PARTNER;
  if (typeof partner !== 'string' || !pathname.startsWith('/parceiro/api/')) return undefined;
  return env.VIRA_MODE === 'production' ? undefined : fetch(partner + pathname, request);
}
