// Writes the equilibrium bot's table, unless the one that is there came from the same sources.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { DEFAULT_CONFIG } from '../arena/rules/config.ts';
import { pack, solveAll } from '../arena/rules/solver/table.ts';
import { inProject } from './paths.ts';

const inSolver = (file: string): string => inProject('party/arena/rules/solver', file);

const TARGET = inSolver('table.generated.ts');
const SOURCES = ['../cards.ts', 'matrix.ts', 'position.ts', 'solver.ts', 'table.ts'].map(inSolver);

const hash = createHash('sha256').update(JSON.stringify(DEFAULT_CONFIG));
for (const file of [...SOURCES, import.meta.filename]) hash.update(readFileSync(file));
const header = `// Written by party/tools/generate.ts from sources ${hash.digest('hex')}\n`;

if (!existsSync(TARGET) || !readFileSync(TARGET, 'utf8').startsWith(header)) {
  const table = JSON.stringify(pack(solveAll(DEFAULT_CONFIG)));
  // Renamed into place, so that an interrupted run leaves no half table under a good header.
  const draft = `${TARGET}.${process.pid}`;
  writeFileSync(draft, `${header}export const TABLE = ${table};\n`);
  renameSync(draft, TARGET);
}
