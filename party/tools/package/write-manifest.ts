import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { MANIFEST } from '../paths.ts';
import { manifest } from './manifest.ts';

mkdirSync(path.dirname(MANIFEST), { recursive: true });
writeFileSync(MANIFEST, `${JSON.stringify(manifest(), null, 2)}\n`);
