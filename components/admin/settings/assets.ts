import { legendId, LEVELS } from '../../../party/fusion/rules/dragon/creatures.ts';
import { ELEMENTS } from '../../../party/fusion/rules/piece.ts';
import { isTree, valueAt, type Path } from '../../../party/partners/rules/difference.ts';
import { ARENA_ASSETS } from '../../../party/pass/rules/arena-pass.ts';
import { FUSION_ASSETS } from '../../../party/pass/rules/fusion-pass.ts';

const LEGENDS = ELEMENTS.map(legendId);
const DROPS = ['*', ...ELEMENTS].flatMap((element) => [
  ...LEVELS.map((level) => `dragon-${element}-${level}`),
  `fragment-${element}`,
]);

/** What is offered where a setting names a currency or an item. The server has the last word. */
export function assetsFor(path: Path, config: unknown): string[] {
  const at = path.join('.');
  const boxes = valueAt(config, ['boxes']);
  const arena = [...ARENA_ASSETS, ...Object.keys(isTree(boxes) ? boxes : {})];
  if (at.startsWith('pass.arena')) return arena;
  if (at.startsWith('seasons.arena')) return ['vira', ...arena];
  if (at.startsWith('seasons'))
    return [...FUSION_ASSETS, ...LEGENDS, 'season-crown', 'season-medal'];
  if (at.startsWith('fusion.booster')) return ['gold', 'gems'];
  return at.includes('.drops.') ? DROPS : [...FUSION_ASSETS];
}
