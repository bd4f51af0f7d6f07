import type { Meta, StoryObj } from '@storybook/web-components-vite';
import '../../components/penalty-arena/index.ts';
import { stagedPurse } from '../../components/penalty-arena/testing/staged-match.ts';
import { VIP_CARDS } from '../../party/arena/rules/cards.ts';
import type { Seat } from '../../party/arena/rules/seat.ts';
import { A, A_WINS, B, GOALLESS, Table } from '../../party/arena/testing/table.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { press } from '../kit/screen.ts';
import { elementStory } from '../kit/story.ts';

export default {
  title: 'Vira Arena/Match',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

const still = (table: Table, seat: Seat = A, purse = stagedPurse()): StoryObj =>
  elementStory(
    'staged-match',
    table.view(seat).outcome ? 'arena-result' : 'arena-scoreboard',
    () => ({ view: table.view(seat), purse, now: table.now }),
  );

/** The defender's screen, after a press. */
const pressing = (button: string, shows: string): StoryObj =>
  elementStory(
    'staged-match',
    shows,
    () => {
      const table = midMatch().play('r');
      return { view: table.view(B), now: table.now };
    },
    (element) => press(element, button),
  );

const midMatch = (): Table => new Table().play('lr cc rl lc');

/** A's third kick, with cards by letter as `Table` reads them. */
function reveal(cards: string, seat: Seat = A): StoryObj {
  const table = midMatch()
    .grant(A, ...VIP_CARDS)
    .grant(B, ...VIP_CARDS);
  const before = table.play(cards.slice(0, -1)).view(seat);
  const view = table.play(cards.slice(-1)).view(seat);
  return elementStory('staged-match', 'arena-table >> arena-card.played', () => ({
    earlier: before,
    view,
  }));
}

export const AwaitingOpponent = still(new Table({ arrivals: [A] }).wait(4000));
export const YourKick = still(midMatch().wait(8500));
export const YourDefence = still(midMatch().play('r').wait(5000), B);
export const LastSeconds = still(new Table().play('lr lr lr cc').wait(19_000));
export const MissedMove = still(midMatch().timeOut().play('l'));
export const OpponentAway = still(midMatch().play('r').leave(B).wait(6000));
export const SuddenDeath = still(new Table().play(`${GOALLESS} lr cl`));

export const LogOfKicks = pressing('.open-log', 'vira-dialog >> arena-log');
export const PayingForACard = pressing('.tile', 'arena-vip-row');
export const NightVisionIsOn = still(midMatch().grant(B, 'night-vision').play('rN'), B);
export const PureQueue = still(new Table({ queue: 'pure' }).play('lr cc'));

export const Goal = reveal('rl');
export const Save = reveal('ll', B);
export const GoldenGoal = reveal('Gl');
export const SuperWall = reveal('rW', B);
export const NightVision = reveal('rNr', B);
export const GoldenGoalBreaksTheWall = reveal('GW');

export const Victory = still(new Table().play(A_WINS), A, stagedPurse({ vira: 30, box: true }));
export const PrizeCapReached = still(
  new Table().play(A_WINS),
  A,
  stagedPurse({ limit: 'daily', returned: ['super-wall'] }),
);
export const Defeat = still(new Table().play(A_WINS), B);
export const Draw = still(new Table({ suddenDeathPairs: 1 }).play(`${GOALLESS} ll cc`));
export const Forfeit = still(
  new Table({ forfeitOnDisconnect: true }).play('lr cc').leave(B).timeOut(),
);
export const Void = still(new Table({ arrivals: [A] }).timeOut());
