import { once } from 'node:events';
import { createServer, isIP } from 'node:net';
import { parseArgs } from 'node:util';

export interface Place {
  port: number;
  address: string;
}

export interface Choices {
  wantsHelp: boolean;
  isProduction: boolean;
  place: Place;
  metrics?: Place;
}

const FLAG = { type: 'boolean' } as const;
const TEXT = { type: 'string' } as const;
const OPTIONS = { help: FLAG, host: FLAG, production: FLAG, port: TEXT, address: TEXT };

const LOOPBACK = '127.0.0.1';

/** What the command line and the environment ask for. An empty variable counts as unset. */
export function choicesIn(args: string[], env: NodeJS.ProcessEnv): Choices {
  const { values } = parseArgs({ args, options: OPTIONS });
  const variable = (name: string): string | undefined => (env[name] === '' ? undefined : env[name]);
  const mode = variable('VIRA_MODE') ?? 'development';
  // A slip such as "prod" must not start a server that gives $VIRA away.
  if (mode !== 'development' && mode !== 'production') {
    throw new Error(`VIRA_MODE is "${mode}". Set it to production or development.`);
  }
  // npm keeps `npm start --host` for itself, and passes it on as a variable.
  const anywhere = (values.host ?? env.npm_config_host === 'true') ? '0.0.0.0' : undefined;
  const metricsPort = variable('VIRA_METRICS_PORT');
  return {
    wantsHelp: values.help ?? false,
    isProduction: values.production ?? mode === 'production',
    place: placeOf(
      values.port ?? variable('PORT') ?? '1999',
      values.address ?? anywhere ?? variable('VIRA_ADDRESS'),
    ),
    metrics: metricsPort ? placeOf(metricsPort, variable('VIRA_METRICS_ADDRESS')) : undefined,
  };
}

function placeOf(port: string, address = LOOPBACK): Place {
  if (!/^\d{1,5}$/.test(port.trim()) || Number(port) > 65_535) {
    throw new Error(`"${port}" is not a port. Use a number from 0 to 65535.`);
  }
  if (!isIP(address)) throw new Error(`"${address}" is not an IP address, such as ${LOOPBACK}.`);
  return { port: Number(port), address };
}

/** Says in one line why a place cannot be listened on, and names the `setting` of its port. */
export async function assertFree({ port, address }: Place, setting: string): Promise<void> {
  const reasons: Partial<Record<string, string>> = {
    EADDRINUSE: `Port ${port} is in use. Choose another with ${setting}.`,
    EACCES: `This user may not listen on port ${port}. Choose another with ${setting}.`,
    EADDRNOTAVAIL: `${address} is not an address of this machine.`,
  };
  const probe = createServer().listen(port, address);
  await once(probe, 'listening').catch((error: unknown) => {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(reasons[code] ?? message);
  });
  await once(probe.close(), 'close');
}
