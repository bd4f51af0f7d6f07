import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import type { Transport } from '../components/client/index.ts';
import { device } from '../components/client/testing/device.ts';
import '../components/penalty-arena/index.ts';
import { stagedPurse } from '../components/penalty-arena/testing/staged-match.ts';
import { VIP_CARDS } from '../party/arena/rules/cards.ts';
import type { Seat } from '../party/arena/rules/seat.ts';
import { A, A_WINS, B, GOALLESS, Table } from '../party/arena/testing/table.ts';
import { memoryArcade } from '../party/memory.ts';
import { langOf, offline, online, stalled } from './server.ts';

export default { title: 'Vira Arena' } satisfies Meta;

const arena = (transport: Transport, lang: string): TemplateResult =>
  html`<penalty-arena .transport=${transport} lang=${lang}></penalty-arena>`;

/** Everything that `selector` finds under the element, through its shadow roots. */
const within = (root: Element, selector: string): HTMLElement[] =>
  [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [
    ...(child instanceof HTMLElement && child.matches(selector) ? [child] : []),
    ...within(child, selector),
  ]);

async function found(root: Element, selector: string): Promise<HTMLElement> {
  for (;;) {
    const [element] = within(root, selector);
    if (element) return element;
    await new Promise(requestAnimationFrame);
  }
}

const [ONLINE, BOT, HELP] = ['.primary', '.second', '.round'];

/** The real element, after a press on one of the lobby's buttons. */
const live = (transport: () => Transport, button?: string): StoryObj => ({
  render: (_, context) => arena(transport(), langOf(context)),
  play: async ({ canvasElement }) => {
    if (button) (await found(canvasElement, button)).click();
  },
});

const pair = (first: Transport, second: Transport, lang: string): TemplateResult => html`
  <div .style=${'display: grid; grid-template-columns: 1fr 1fr; gap: 8px'}>
    ${arena(first, lang)}${arena(second, lang)}
  </div>
`;

const still = (table: Table, seat: Seat = A, purse = stagedPurse()): StoryObj => ({
  render: (_, context) =>
    html`<staged-match
      lang=${langOf(context)}
      .view=${table.view(seat)}
      .purse=${purse}
      .now=${table.now}
    ></staged-match>`,
});

const midMatch = (): Table => new Table().play('lr cc rl lc');

/** A's third kick, with cards by letter as `Table` reads them. */
function reveal(cards: string, seat: Seat = A): StoryObj {
  const table = midMatch()
    .grant(A, ...VIP_CARDS)
    .grant(B, ...VIP_CARDS);
  const before = table.play(cards.slice(0, -1)).view(seat);
  const view = table.play(cards.slice(-1)).view(seat);
  return {
    render: (_, context) =>
      html`<staged-match lang=${langOf(context)} .earlier=${before} .view=${view}></staged-match>`,
  };
}

export const Playable = live(online);

/** Press "Jogar online" on both sides. */
export const TwoPlayers: StoryObj = {
  render: (_, context) => {
    const host = memoryArcade();
    return pair(device(host), device(host), langOf(context));
  },
};

export const HowToPlay = live(online, HELP);
export const Searching = live(online, ONLINE);
export const PlayAFriend = live(online, '.friend');

export const Invitation: StoryObj = {
  ...PlayAFriend,
  play: async ({ canvasElement }) => {
    (await found(canvasElement, '.friend')).click();
    (await found(await found(canvasElement, 'arena-invite'), '.primary')).click();
    await found(canvasElement, '.ticket');
  },
};

export const MistypedCode: StoryObj = {
  ...PlayAFriend,
  play: async ({ canvasElement }) => {
    (await found(canvasElement, '.friend')).click();
    (await found(canvasElement, '.typed + button')).click();
  },
};

export const Connecting = live(stalled, BOT);
export const Offline = live(offline, BOT);

export const Refused: StoryObj = {
  ...live(online, BOT),
  render: (_, context) =>
    html`<penalty-arena
      .transport=${online()}
      partner="nobody"
      lang=${langOf(context)}
    ></penalty-arena>`,
};

/** One player in two tabs. */
export const SeatTaken: StoryObj = {
  render: (_, context) => {
    const phone = online();
    return pair(phone, phone, langOf(context));
  },
  play: async ({ canvasElement }) => {
    for (const tab of canvasElement.querySelectorAll('penalty-arena')) {
      (await found(tab, BOT)).click();
      await found(tab, 'arena-match');
    }
  },
};

export const AwaitingOpponent = still(new Table({ arrivals: [A] }).wait(4000));
export const YourKick = still(midMatch().wait(8500));
export const KickIsDown = still(midMatch().play('r').wait(5000));
export const YourDefence = still(midMatch().play('r').wait(5000), B);
export const LastSeconds = still(new Table().play('lr lr lr cc').wait(19_000));
export const MissedMove = still(midMatch().timeOut().play('l'));
export const OpponentAway = still(midMatch().play('r').leave(B).wait(6000));
export const SuddenDeath = still(new Table().play(`${GOALLESS} lr cl`));

export const PayingForACard: StoryObj = {
  ...YourDefence,
  play: async ({ canvasElement }) => (await found(canvasElement, '.tile')).click(),
};
export const NightVisionIsOn = still(midMatch().grant(B, 'night-vision').play('rN'), B);
export const PureQueue = still(new Table({ queue: 'pure' }).play('lr cc'));

export const Goal = reveal('rl');
export const GoalConceded = reveal('cl', B);
export const Save = reveal('ll', B);
export const SaveInTheMiddle = reveal('cc');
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
