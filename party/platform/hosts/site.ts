import { parseAccept } from 'hono/utils/accept';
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
  if (path.startsWith('/api/')) return undefined;
  const type = getMimeType(path) ?? 'application/octet-stream';
  const read = (name: string): Promise<Response> =>
    (env.site as Fetcher).fetch(`http://site${name}`, { method: request.method });
  const codings = COMPRESSIBLE.test(type) ? codingsFor(request) : [];
  const packed = codings[0] ? await read(`${path}.${codings[0]}`) : undefined;
  const file = packed?.ok ? packed : await read(path);
  if (!file.ok) return undefined;
  if (file.headers.get('Content-Type') === 'application/json') {
    // The disk service only says so of a folder.
    return new Response(null, { status: 308, headers: { Location: `${pathname}/${search}` } });
  }

  const etag = etagOf(file);
  const headers = new Headers({
    'Content-Type': type,
    'X-Content-Type-Options': 'nosniff',
    // Module scripts and fonts load on other origins only with CORS.
    'Access-Control-Allow-Origin': '*',
    'Cache-Control': cachePolicy(path),
    ETag: etag,
    Vary: 'Accept-Encoding',
    ...(/html/.test(type) && PAGE_HEADERS),
    ...(isConsole(path) && CONSOLE_HEADERS),
  });
  if (request.headers.get('If-None-Match')?.includes(etag.replace('W/', ''))) {
    await file.body?.cancel();
    return new Response(null, { status: 304, headers });
  }
  // workerd compresses a body whose header says so, unless it is told that this is done.
  const coding = file === packed ? codings[0] : codings.find((it) => it === 'gzip');
  if (coding) headers.set('Content-Encoding', coding);
  const encodeBody = file === packed ? 'manual' : 'automatic';
  return new Response(file.body, { headers, encodeBody } as ResponseInit);
}

/** Those of ours that a client takes, the best first. */
function codingsFor({ headers }: Request): string[] {
  const taken = parseAccept(headers.get('Accept-Encoding') ?? '');
  return ['br', 'gzip'].filter((coding) => taken.some(({ type, q }) => type === coding && q > 0));
}

/** The disk service gives none, but each start writes the site anew, so time and size tell enough. */
const etagOf = ({ headers }: Response): string =>
  headers.get('ETag') ??
  `W/"${Date.parse(headers.get('Last-Modified') ?? '')}-${headers.get('Content-Length')}"`;

/** The disk service finds the same file under `/%61dmin/`, and on some disks under `/Admin/`. */
const isConsole = (path: string): boolean => /^\/+admin\//i.test(decodeURIComponent(path));

function cachePolicy(path: string): string {
  if (/^(\/admin)?\/assets\//.test(path)) return 'public, max-age=31536000, immutable';
  return path.startsWith('/fonts/') ? 'public, max-age=604800' : 'no-cache';
}
