import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { MANIFEST } from '../paths.ts';
import { manifest } from './manifest.ts';

mkdirSync(path.dirname(MANIFEST), { recursive: true });
// Renamed into place, since the package and Storybook may be built at the same time.
const draft = `${MANIFEST}.${process.pid}`;
writeFileSync(draft, `${JSON.stringify(manifest(), null, 2)}\n`);
renameSync(draft, MANIFEST);
