import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { Looks } from '../components/penalty-arena/art/looks.ts';
import '../components/penalty-arena/testing/staged-match.ts';
import { ArenaTutorial } from '../components/penalty-arena/tutorial/tutorial.ts';
import type { Seat } from '../party/arena/rules/seat.ts';
import { A, B, Table } from '../party/arena/testing/table.ts';
import { langOf } from './server.ts';

export default { title: 'Vira Arena/Scene' } satisfies Meta;

/** A still match after `cards`, which `dress` then adds to. */
const staged = (
  cards: string,
  seat: Seat,
  dress: (match: Element, table: Table) => void,
): StoryObj => {
  const table = new Table().play(cards);
  return {
    render: (_, context) =>
      html`<staged-match lang=${langOf(context)} .view=${table.view(seat)}></staged-match>`,
    play: async ({ canvasElement }) => {
      const find = (): Element | null | undefined =>
        canvasElement.querySelector('staged-match')?.shadowRoot?.querySelector('arena-match');
      let match;
      while (!(match = find())) await new Promise(requestAnimationFrame);
      dress(match, table);
    },
  };
};

const tip = (cards: string, seat: Seat): StoryObj =>
  staged(cards, seat, (match, table) => {
    const properties = { view: table.view(seat), store: new Map(), slot: 'tutorial' };
    match.append(Object.assign(new ArenaTutorial(), properties));
  });

const wearing = (look: Looks['you']): StoryObj =>
  staged('l', A, (match) => Object.assign(match, { looks: [look, look] }));

export const TutorialKick = tip('', A);
export const TutorialDefend = tip('l', B);
export const TutorialCount = tip('lr cc', A);
export const TutorialClock = tip('lr cc rl', B);

export const MacawKit = wearing({ kit: 'kit-macaw', ball: 'ball-beach', 'card-back': 'back-flag' });
export const EmberKit = wearing({
  kit: 'kit-ember',
  ball: 'ball-comet',
  'card-back': 'back-waves',
});
export const PantherKit = wearing({
  kit: 'kit-panther',
  ball: 'ball-neon',
  'card-back': 'back-bolt',
});
