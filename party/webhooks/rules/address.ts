import ipaddr from 'ipaddr.js';
import { ok, refuse, type Result } from '../../platform/rules/result.ts';

/** Names that only a private network resolves. */
const PRIVATE_NAME = /(^|\.)(localhost|localdomain|local|internal|intranet|lan|home|corp|arpa)$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** `URL` has already turned every spelling of an IP address (octal, hex, one number) into one. */
function isPublic({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$|\.+$/g, '');
  if (!ipaddr.isValid(host)) return host.includes('.') && !PRIVATE_NAME.test(host);
  const ip = ipaddr.parse(host);
  return ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6));
}

/**
 * The address that a webhook may go to. What a name resolves to can change at any moment, so that
 * is for the host's network to judge as it connects.
 */
export function readAddress(
  text: string,
  isProduction: boolean,
): Result<string, 'invalid_address' | 'address_not_public'> {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    return refuse('invalid_address', 'Give a whole https:// address, with no user or password.');
  }
  if (isProduction && !(url.protocol === 'https:' && isPublic(url))) {
    return refuse('address_not_public', 'In production, only public HTTPS addresses are accepted.');
  }
  url.hash = '';
  return ok(url.href);
}
