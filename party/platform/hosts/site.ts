import { getMimeType } from 'hono/utils/mime';
import type { Env } from '../host.ts';
import type { Fetcher } from './workerd.ts';

const COMPRESSIBLE = /^text\/|json|svg/;

/** Another site could otherwise frame our pages, and show a partner's games under our origin. */
const PAGE_HEADERS = { 'Content-Security-Policy': "frame-ancestors 'self'" };

/** The console holds a token: it runs only its own scripts, talks only to us, and is never framed. */
const CONSOLE_HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'X-Frame-Options': 'DENY',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
};

/**
 * Serves the built site from workerd's `site` disk service, which sets no MIME type and would list
 * a folder's files. PartyKit serves the same folder by itself.
 */
export async function serveSite(request: Request, env: Env): Promise<Response | undefined> {
  if (request.method !== 'GET' && request.method !== 'HEAD') return undefined;
  const { pathname, search } = new URL(request.url);
  const path = pathname.endsWith('/') ? `${pathname}index.html` : pathname;
  const file = await (env.site as Fetcher).fetch(`http://site${path}`, { method: request.method });
  if (!file.ok) return undefined;
  if (file.headers.get('Content-Type') === 'application/json') {
    // The disk service only says so of a folder.
    return new Response(null, { status: 308, headers: { Location: `${pathname}/${search}` } });
  }

  const type = getMimeType(path) ?? 'application/octet-stream';
  const headers = new Headers({
    'Content-Type': type,
    'X-Content-Type-Options': 'nosniff',
    // Module scripts and fonts load on other origins only with CORS.
    'Access-Control-Allow-Origin': '*',
    'Cache-Control': cachePolicy(path),
    Vary: 'Accept-Encoding',
    ...(/html/.test(type) && PAGE_HEADERS),
    ...(isConsole(path) && CONSOLE_HEADERS),
  });
  if (COMPRESSIBLE.test(type) && request.headers.get('Accept-Encoding')?.includes('gzip')) {
    // workerd compresses a body whose header says so.
    headers.set('Content-Encoding', 'gzip');
  }
  return new Response(file.body, { headers });
}

/** The disk service finds the same file under `/%61dmin/`, and on some disks under `/Admin/`. */
const isConsole = (path: string): boolean => /^\/+admin\//i.test(decodeURIComponent(path));

function cachePolicy(path: string): string {
  if (/^(\/admin)?\/assets\//.test(path)) return 'public, max-age=31536000, immutable';
  return path.startsWith('/fonts/') ? 'public, max-age=604800' : 'no-cache';
}
