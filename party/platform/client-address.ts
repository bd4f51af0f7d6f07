import ipaddr from 'ipaddr.js';
import type { Runtime } from './runtime.ts';

/** Clients whose address the host does not tell all count as this one. */
const UNKNOWN = 'unknown';

/**
 * Whom a limit counts a request against. workerd gives the socket's peer as `cf.clientIp`, and
 * passes every header on as the client wrote it. So a header is believed only when
 * `VIRA_PROXY_HEADER` names it, and then only its last entry, which is the proxy's own.
 */
export function clientAddress(request: Request, runtime: Pick<Runtime, 'variable'>): string {
  const header = runtime.variable('VIRA_PROXY_HEADER');
  const forwarded = header && request.headers.get(header)?.split(',').at(-1);
  const { cf } = request as { cf?: { clientIp?: string } };
  return networkOf(forwarded) ?? networkOf(cf?.clientIp) ?? UNKNOWN;
}

/** This machine, or a host that tells no address. */
export const isLocal = (address: string): boolean =>
  address === UNKNOWN || address === '::/64' || address.startsWith('127.');

/** An IPv6 subscriber has a whole /64 to choose addresses from, so that is one client. */
function networkOf(text = ''): string | undefined {
  // The parser refuses by throwing, which costs more than the rest of a request's checks.
  if (text === '') return undefined;
  const withoutPort = text.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(withoutPort)) return undefined;
  const address = ipaddr.process(withoutPort);
  if (!('parts' in address)) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
