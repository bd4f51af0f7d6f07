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
