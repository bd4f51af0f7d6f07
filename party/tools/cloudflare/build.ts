// Wrangler runs this before it deploys: the build of `npm start`, and the site's headers.
import { cp, rm } from 'node:fs/promises';
import path from 'node:path';
import { buildArcade } from '../build.ts';
import { inProject } from '../paths.ts';

const dist = inProject('deploy/cloudflare/dist');

await rm(dist, { recursive: true, force: true });
await buildArcade(dist);
await cp(inProject('deploy/cloudflare/_headers'), path.join(dist, 'site/_headers'));
// Wrangler uploads, as modules, the pages that it finds in or under the worker's folder.
await cp(path.join(dist, 'worker.js'), path.join(dist, 'upload/worker.js'));
