// npm runs `prepare` after a clone's own install, which must stay quick. It also runs it, and not
// `prepack`, when another project installs this one from git: only then is the package built here.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = realpathSync(fileURLToPath(new URL('../../', import.meta.url)));
const installer = realpathSync(process.env.npm_config_local_prefix ?? root);

const scripts =
  installer === root
    ? [['--import', 'tsx', 'party/tools/generate.ts']]
    : [['party/tools/install.mjs'], ['--import', 'tsx', 'party/tools/package/main.ts']];

for (const args of scripts) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
