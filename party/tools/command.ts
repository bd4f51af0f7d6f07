import { readFileSync } from 'node:fs';
import { inProject } from './paths.ts';

interface Command {
  usage: string;
  does: string;
  /** Gives the exit code. It imports its own code, so that the others stay quick. */
  run(args: string[]): Promise<number>;
}

const COMMANDS: Record<string, Command> = {
  serve: {
    usage: '[--production]',
    does: 'run the games, the console and the site',
    run: async (args) => (await import('./serve-command.ts')).serveCommand(args),
  },
  backup: {
    usage: 'FILE',
    does: 'save the data folder to one archive, even while the server runs',
    run: async (args) => (await import('./data/commands.ts')).backupCommand(args),
  },
  restore: {
    usage: 'FILE',
    does: 'check an archive, and fill an empty data folder from it',
    run: async (args) => (await import('./data/commands.ts')).restoreCommand(args),
  },
  verify: {
    usage: 'FILE [--head HASH]',
    does: 'replay an exported match or run log through the rules',
    async run(args) {
      const { status, text } = (await import('./verify-command.ts')).verifyCommand(args);
      console[status === 0 ? 'log' : 'error'](text);
      return status;
    },
  },
};

const lines = Object.entries(COMMANDS).map(
  ([name, { usage, does }]) => `  ${`${name} ${usage}`.padEnd(27)} ${does}`,
);

const USAGE = `Usage: vira-arcade <command>

${lines.join('\n')}
  --help, --version

serve listens on PORT, or 1999, and keeps its data in VIRA_DATA, or .data.
--port N and --address IP choose where; with --host it also listens on the local network.
With --production it names every variable that it needs, and logs JSON.
verify exits with 0 if the log holds, 1 if it does not, and 2 if it could not be checked.`;

function version(): string {
  return (JSON.parse(readFileSync(inProject('package.json'), 'utf8')) as { version: string })
    .version;
}

/** The `vira-arcade` command. It gives the exit code. */
export async function command(words: string[]): Promise<number> {
  const [name = '', ...args] = words;
  const wantsHelp = words.includes('--help') || words.includes('-h');
  if (wantsHelp || name === '--version') {
    console.log(wantsHelp ? USAGE : version());
    return 0;
  }
  const named = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (named) return named.run(args);
  console.error(name ? `There is no command "${name}". Try vira-arcade --help.` : USAGE);
  return 2;
}
