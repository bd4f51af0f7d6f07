import { ok, refuse, type Result } from './result.ts';

export const ANY_ORIGIN = '*';

/** Where a frame names the page around it: a header, or for a socket a query parameter. */
export const PARENT_FIELD = 'vira-parent';

const LONGEST_ORIGIN = 200;
const HAS_SCHEME = /^[a-z][a-z0-9+.-]*:\/\//i;
const IS_LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
const IS_HOST = /^([a-z0-9_-]+(\.[a-z0-9_-]+)*\.?|\[[0-9a-f:]+\])$/;

/**
 * The origin that a browser would send from the address that someone typed. With no scheme it is
 * `https`, or `http` for this machine.
 */
export function readOrigin(typed: string): string | undefined {
  const text = typed.trim().replace(/^\/\//, '');
  if (text === ANY_ORIGIN) return text;
  const hasScheme = HAS_SCHEME.test(text);
  const url = urlOf(hasScheme ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  const isLoopback = IS_LOOPBACK.test(url.hostname);
  // Without a scheme, a lone word is more likely a slip, such as "https//loja.com", than a host.
  if (!IS_HOST.test(url.hostname) || !(hasScheme || isLoopback || url.hostname.includes('.'))) {
    return undefined;
  }
  const origin = !hasScheme && isLoopback ? urlOf(`http://${text}`)?.origin : url.origin;
  return origin && origin.length <= LONGEST_ORIGIN ? origin : undefined;
}

function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/**
 * The page that a request is held to. Inside one of our frames the browser gives our own origin, so
 * the frame names the page around it. No other page is believed, and our own get no favour.
 */
export function pageOrigin(
  ownHost: string,
  origin: string | undefined,
  parent: string | undefined,
): string | undefined {
  // A same-origin GET has no origin, and behind a proxy only the scheme differs from ours.
  const isOurs = origin === undefined || urlOf(origin)?.host === ownHost;
  return isOurs ? (parent ?? origin) : origin;
}

/** Only browsers send an origin, and only they could be held to it. So no `page` is no obstacle. */
export function admitOrigin(
  allowed: readonly string[],
  partner: string,
  page: string | undefined,
): Result<null> {
  if (page === undefined || allowed.includes(ANY_ORIGIN) || allowed.includes(page)) return ok(null);
  const origin = page.slice(0, LONGEST_ORIGIN);
  const message =
    page === 'null'
      ? `This page's origin is "null", as in a file or a sandboxed frame. Serve it from an origin that "${partner}" allows.`
      : `${origin} is not an allowed origin of "${partner}". Add it in the console (/admin/), under Partner, Allowed origins.`;
  return refuse('origin_not_allowed', message);
}
