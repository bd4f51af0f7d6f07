import type { MatchView } from '../../../../party/arena/rules/view.ts';
import { A, A_WINS, B, GOALLESS, Table } from '../../../../party/arena/testing/table.ts';

const resigned = (table: Table): MatchView => table.act({ type: 'resign', seat: B }).view(A);

/** Finished matches, as the first kicker sees them. */
export const VIEWS = {
  win: () => new Table().play(A_WINS).view(A),
  withVip: () =>
    new Table()
      .grant(A, 'super-wall')
      .grant(B, 'golden-goal')
      .play('lc cc cl Gr rr lW ll rl lr cr')
      .view(A),
  suddenDeath: () => new Table().play(`${GOALLESS} ${GOALLESS} cc rr lr ll`).view(A),
  resignation: () => resigned(new Table().play('lc')),
  noKicks: () => resigned(new Table()),
  tooLong: () =>
    resigned(new Table({ deck: { left: 6, center: 5, right: 5 }, kicksEach: 8 }).play('lc')),
} satisfies Record<string, () => MatchView>;
