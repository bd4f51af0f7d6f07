import { Linter } from 'eslint';
import { parser } from 'typescript-eslint';
import { expect, test } from 'vitest';
import { plugin } from './plugin.ts';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser },
  plugins: { vira: plugin },
  rules: { 'vira/imports': 'error' },
};
const complaints = (file, code) => new Linter().verify(code, config, file).map((m) => m.message);

test.each([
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
])('%s may %s', (file, code) => {
  expect(complaints(file, code)).toEqual([]);
});

test.each([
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
  ['components/client/a.ts', `import '../core/motion.ts'`, /no DOM/],
  ['demo/site.ts', `import '../components/core/motion.ts'`, /public entry/],
])('%s may not %s', (file, code, reason) => {
  expect(complaints(file, code)).toEqual([expect.stringMatching(reason)]);
});
