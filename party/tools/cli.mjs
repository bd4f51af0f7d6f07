#!/usr/bin/env node
// Starts the `vira-arcade` command: from its source in a clone, and prebuilt in the package.
import { existsSync } from 'node:fs';

const source = new URL('command.ts', import.meta.url);
const isClone = existsSync(source);
if (isClone) (await import('tsx/esm/api')).register({ tsconfig: false });

const file = isClone ? source : new URL('../../dist/package/command.js', import.meta.url);
/** @type {unknown} */
const loaded = await import(file.href);
const { command } = /** @type {typeof import('./command.ts')} */ (loaded);
process.exitCode = await command(process.argv.slice(2));
