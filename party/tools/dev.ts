// PartyKit reloads the rooms when a file is saved, and esbuild rebuilds the elements.
import * as esbuild from 'esbuild';
import { buildSite, consoleOptions, scriptOptions } from './build.ts';
import { dataFolder } from './data-folder.ts';
import { PARTYKIT_SITE, partykitDev } from './partykit-dev.ts';

await buildSite(PARTYKIT_SITE);
for (const options of [scriptOptions, consoleOptions]) {
  await (await esbuild.context(options(PARTYKIT_SITE))).watch();
}

const partykit = await partykitDev(Number(process.env.PORT ?? 1999), dataFolder(), 'inherit');
partykit.once('exit', (code) => process.exit(code));
