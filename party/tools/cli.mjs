#!/usr/bin/env node
// The `vira-arcade` command. It is plain JavaScript so that Node can start it with no flag.
import { readFileSync } from 'node:fs';
import { register } from 'tsx/esm/api';

const USAGE = `Usage: vira-arcade <command>

  verify FILE [--head HASH]   replay an exported match or run log through the rules
  serve [--host] [--port N]   run the arcade's server
  --help, --version

verify exits with 0 if the log holds, 1 if it does not, and 2 if it could not be checked.`;

const [command, ...rest] = process.argv.slice(2);

if ([command, ...rest].some((it) => it === '--help' || it === '-h')) {
  console.log(USAGE);
} else if (command === 'serve') {
  register({ tsconfig: false });
  process.argv.splice(2, 1);
  await import('./start.ts');
} else if (command === 'verify') {
  register({ tsconfig: false });
  const { verifyCommand } = await import('./verify-command.ts');
  const { status, text } = verifyCommand(rest);
  console[status === 0 ? 'log' : 'error'](text);
  process.exitCode = status;
} else if (command === '--version') {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  console.log(/** @type {{ version: string }} */ (manifest).version);
} else {
  console.error(command ? `There is no command "${command}". Try vira-arcade --help.` : USAGE);
  process.exitCode = 2;
}
