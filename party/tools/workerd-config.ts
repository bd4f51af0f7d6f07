import type { Party } from '../platform/party.ts';

export type Network = 'public' | 'local';

interface Setup {
  parties: readonly Party[];
  variables: readonly string[];
  hasLock: boolean;
  /** Where rooms may send requests: to public addresses, to this machine, or to both. */
  outbound: readonly Network[];
}

/**
 * A developer receives webhooks on localhost. In production workerd refuses every private address
 * as it connects, which also stops a public name that resolves to one.
 */
export const outboundFor = (mode: string | undefined): Network[] =>
  mode === 'production' ? ['public'] : ['public', 'local'];

/**
 * workerd's configuration, in Cap'n Proto text. A party's name is its class, its binding and its
 * folder of data. A volatile party gets no storage at all, since workerd would otherwise make a
 * file for each of its rooms.
 */
export function workerdConfig({ parties, variables, hasLock, outbound }: Setup): string {
  const namespaces = parties.map(({ name, volatile }) =>
    volatile
      ? `(className = "${name}", ephemeralLocal = void)`
      : `(className = "${name}", uniqueKey = "${name}", enableSql = true)`,
  );
  const bindings = [
    '(name = "site", service = "site")',
    ...parties.map(({ name }) => `(name = "${name}", durableObjectNamespace = "${name}")`),
    ...variables.map((name) => `(name = "${name}", fromEnvironment = "${name}")`),
  ];
  const lock = hasLock ? ', (name = "lock", http = (), service = "site")' : '';
  return `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [(name = "worker.js", esModule = embed "worker.js")],
      compatibilityDate = "2026-04-01",
      durableObjectNamespaces = [${namespaces.join(', ')}],
      durableObjectStorage = (localDisk = "data"),
      bindings = [${bindings.join(', ')}],
    )),
    (name = "data", disk = (writable = true)),
    (name = "site", disk = ()),
    (name = "internet", network = (allow = ${JSON.stringify(outbound)}, tlsOptions = (trustBrowserCas = true))),
  ],
  sockets = [(name = "http", http = (), service = "main")${lock}],
);
`;
}
