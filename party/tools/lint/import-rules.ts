/** Who may import whom. Paths are relative to the repository, with forward slashes. */

const GAME_OF_FOLDER: Record<string, string> = {
  'components/penalty-arena': 'arena',
  'components/fusion-board': 'fusion',
  'components/jogadas-machine': 'jogadas',
  'party/arena': 'arena',
  'party/fusion': 'fusion',
  'party/jogadas': 'jogadas',
};

/** Libraries with no I/O, clock or hidden chance. */
const PURE_LIBRARY =
  /^(@noble\/hashes|canonicalize|glicko2-lite|ipaddr\.js|papaparse|pure-rand)(\/|$)/;
const SERVER_LIBRARY = /^(zod|hono|jose|papaparse|partykit|partyserver)(\/|$)/;
const HOST_LIBRARY = /^(partyserver$|cloudflare:)/;
/** The site's templates, and its made-up partner's server. */
const DEMO_ON_NODE = /^demo\/(site|partner)\//;
const PUBLIC_ENTRY = /^components\/(embed|[\w-]+\/index)\.ts$/;

const folderOf = (path: string): string => path.split('/', 2).join('/');
const isRule = (path: string): boolean => /^party\/[\w-]+\/rules\//.test(path);
const isProtocol = (path: string): boolean => /^party\/[\w-]+\/protocol\.ts$/.test(path);
const isUnrestricted = (path: string): boolean =>
  /\.test\.ts$|(^|\/)testing\/|^stories\/|^\.storybook\/|^party\/tools\/|^[^/]+$/.test(path);

export interface Import {
  from: string;
  /** A repository path, or a package's specifier. */
  to: string;
  isPackage: boolean;
  typeOnly: boolean;
}

/** The rule that an import breaks, if any. */
export function brokenRule(link: Import): string | undefined {
  if (isUnrestricted(link.from)) return undefined;
  return link.isPackage ? packageRule(link) : fileRule(link);
}

function packageRule({ from, to, typeOnly }: Import): string | undefined {
  if (typeOnly || DEMO_ON_NODE.test(from)) return undefined;
  if (to.startsWith('node:')) return 'Only tools run on Node.';
  if (isRule(from) && !PURE_LIBRARY.test(to)) return 'Rules import only pure libraries.';
  if (!from.startsWith('party/') && SERVER_LIBRARY.test(to)) {
    return 'Server libraries stay out of browser bundles.';
  }
  if (HOST_LIBRARY.test(to) && folderOf(from) !== 'party/platform') {
    return 'Only platform/ knows which host it is on.';
  }
  return undefined;
}

function fileRule({ from, to, typeOnly }: Import): string | undefined {
  const [own, other] = [folderOf(from), folderOf(to)];
  const [game, otherGame] = [GAME_OF_FOLDER[own], GAME_OF_FOLDER[other]];

  if (isUnrestricted(to)) return 'Shipped code does not import tests, stories or tools.';
  if (game && otherGame && game !== otherGame) return 'A game never imports another game.';
  if (from.startsWith('demo/')) {
    const allowed = to.startsWith('demo/') || PUBLIC_ENTRY.test(to);
    return allowed ? undefined : 'The demo uses public entry points only.';
  }
  if (from.startsWith('components/')) return componentRule(from, to, typeOnly);
  if (!to.startsWith('party/')) return 'Server code does not import browser code.';
  if (isRule(from)) {
    return isRule(to) || typeOnly ? undefined : 'Rules import only other rules, and types.';
  }
  // The files directly in party/ put the features together for each host.
  if (own === from || own === other) return undefined;
  if (own === 'party/platform') return 'The platform knows no feature.';
  if (other === 'party/platform' || isProtocol(to)) return undefined;
  if (from === 'party/player/registry.ts' && isRule(to)) return undefined;
  return "A feature imports its own files, platform/ and other features' protocol.ts.";
}

function componentRule(from: string, to: string, typeOnly: boolean): string | undefined {
  if (!to.startsWith('components/')) {
    const allowed = isRule(to) || (isProtocol(to) && typeOnly);
    return allowed ? undefined : 'From party/, components import rules/ and protocol types only.';
  }
  const [own, other] = [folderOf(from), folderOf(to)];
  if (own !== other && other === 'components/admin') return 'The console is no part of a game.';
  if (own === other || /^components\/(embed|index)\.ts$/.test(from)) return undefined;
  if (own === 'components/client') return 'The client has no DOM, so it imports no element code.';
  return GAME_OF_FOLDER[other] ? 'Shared components do not import a game.' : undefined;
}
