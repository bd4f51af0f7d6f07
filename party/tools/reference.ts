// `npm run reference`
import { writeFile } from 'node:fs/promises';
import { deriveShapes, SHAPES_FILE } from './shapes.ts';

const lines = Object.entries(deriveShapes()).map(
  ([name, schema]) => `${JSON.stringify(name)}: ${JSON.stringify(schema)}`,
);
await writeFile(SHAPES_FILE, `{\n${lines.join(',\n')}\n}\n`);
