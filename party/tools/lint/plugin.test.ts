import { spawnSync } from 'node:child_process';
import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { inProject } from '../paths.ts';

const ALLOWED = [
  ['party/arena/rules/kick.ts', `import { ok } from '../../platform/rules/result.ts'`],
  ['party/arena/rules/kick.ts', `import type { Intent } from '../protocol.ts'`],
  ['party/arena/match-room.ts', `import { playerParty } from '../player/protocol.ts'`],
  ['party/player/registry.ts', `import { slice } from '../fusion/rules/slice.ts'`],
  ['party/rooms.ts', `import MatchRoom from './arena/match-room.ts'`],
  ['components/fusion-board/a.ts', `import type { View } from '../../party/fusion/protocol.ts'`],
  ['components/fusion-board/a.ts', `import { swap } from '../../party/fusion/rules/swap.ts'`],
  ['components/embed.ts', `import('./fusion-board/index.ts')`],
  ['demo/site.ts', `import '../components/embed.ts'`],
  ['stories/arena.stories.ts', `import '../party/arena/match-room.ts'`],
  ['components/core/a.test.ts', `import '../../party/memory.ts'`],
  ['party/arena/rules/kick.test.ts', `Date.now()`],
];

const FORBIDDEN = [
  ['party/arena/rules/kick.ts', `Date.now()`, /Time/],
  ['party/arena/rules/kick.ts', `new Date()`, /Time/],
  ['party/arena/rules/deep/kick.ts', `Math.random()`, /Chance/],
  ['party/arena/rules/kick.ts', `fetch('/')`, /I\/O/],
  ['party/arena/rules/kick.ts', `import { Room } from '../../platform/room.ts'`, /other rules/],
  ['party/arena/rules/kick.ts', `import { z } from 'zod'`, /pure libraries/],
  ['party/arena/match-room.ts', `import '../player/player-room.ts'`, /protocol/],
  ['party/arena/match-room.ts', `import 'partyserver'`, /which host/],
  ['party/arena/match-room.ts', `import 'node:fs'`, /Node/],
  ['party/arena/match-room.ts', `export * from '../fusion/protocol.ts'`, /another game/],
  ['party/arena/match-room.ts', `import '../../components/client/index.ts'`, /browser code/],
  ['party/player/player-room.ts', `import '../fusion/rules/slice.ts'`, /protocol/],
  ['party/platform/room.ts', `import '../player/protocol.ts'`, /no feature/],
  ['components/fusion-board/a.ts', `import { x } from '../../party/fusion/protocol.ts'`, /types/],
  ['components/fusion-board/a.ts', `import('../penalty-arena/index.ts')`, /another game/],
  ['components/fusion-board/a.ts', `import { z } from 'zod'`, /bundles/],
  ['components/core/a.ts', `import '../fusion-board/index.ts'`, /a game/],
  ['components/core/a.ts', `import './testing/mount.ts'`, /Shipped/],
  ['components/embed.ts', `import('./admin/console.ts')`, /console/],
  ['components/client/a.ts', `import '../core/motion.ts'`, /no DOM/],
  ['demo/site.ts', `import '../components/core/motion.ts'`, /public entry/],
];

let tree;
let found;

// The real linter runs once, with the real configuration, on files that hold a case on each line.
beforeAll(async () => {
  tree = await mkdtemp(path.join(tmpdir(), 'vira-lint-'));
  for (const [file, code] of [...ALLOWED, ...FORBIDDEN]) {
    await mkdir(path.join(tree, file, '..'), { recursive: true });
    await writeFile(path.join(tree, file), `${code};\n`, { flag: 'a' });
  }
  await cp(inProject('.oxlintrc.json'), path.join(tree, '.oxlintrc.json'));
  await symlink(inProject('node_modules'), path.join(tree, 'node_modules'));
  await symlink(inProject('party/tools'), path.join(tree, 'party/tools'));
  const files = [...ALLOWED, ...FORBIDDEN].map(([file]) => file);
  const linter = [inProject('node_modules/oxlint/bin/oxlint'), '--format=json', ...files];
  found = JSON.parse(spawnSync(process.execPath, linter, { cwd: tree }).stdout).diagnostics;
});
afterAll(() => rm(tree, { recursive: true }));

function complaints(file, code) {
  const lines = [...ALLOWED, ...FORBIDDEN].filter(([other]) => other === file);
  const line = lines.findIndex(([, other]) => other === code) + 1;
  return found
    .filter((it) => it.code?.startsWith('vira') && it.filename === file)
    .filter(({ labels }) => labels[0].span.line === line)
    .map(({ message }) => message);
}

test.each(ALLOWED)('%s may %s', (file, code) => {
  expect(complaints(file, code)).toEqual([]);
});

test.each(FORBIDDEN)('%s may not %s', (file, code, reason) => {
  expect(complaints(file, code)).toEqual([expect.stringMatching(reason)]);
});
