/** `#/acme/players/4f2a` is the partner `acme`, the page `players` and one parameter. */
export interface Route {
  partner: string;
  page: string;
  params: readonly string[];
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function routeOf(hash: string): Route {
  const [partner = '', page = '', ...params] = hash
    .split('/')
    .slice(1)
    .filter(Boolean)
    .map(decoded);
  return { partner, page, params };
}

export const hashOf = ({ partner, page, params }: Route): string =>
  `#/${[partner, page, ...params].map(encodeURIComponent).join('/')}`;

/** Takes over a plain click on a link within the console, and gives the address that it asks for. */
export function followedLink(event: MouseEvent): string | undefined {
  const link = event.composedPath().find((it) => it instanceof HTMLAnchorElement);
  const hash = link?.getAttribute('href');
  if (!hash?.startsWith('#/') || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  event.preventDefault();
  return hash;
}
