import type { Meta, StoryObj } from '@storybook/web-components-vite';
import type { Looks } from '../../components/penalty-arena/art/looks.ts';
import '../../components/penalty-arena/testing/staged-match.ts';
import { ArenaTutorial } from '../../components/penalty-arena/tutorial/tutorial.ts';
import type { Seat } from '../../party/arena/rules/seat.ts';
import type { MatchView } from '../../party/arena/rules/view.ts';
import { A, B, Table } from '../../party/arena/testing/table.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { found } from '../kit/screen.ts';
import { elementStory } from '../kit/story.ts';

export default {
  title: 'Vira Arena/Tutorial and kits',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

/** A still match after `cards`, which `dress` then adds to. */
const staged = (
  cards: string,
  seat: Seat,
  shows: string,
  dress: (match: Element, view: MatchView) => void,
): StoryObj => {
  const view = new Table().play(cards).view(seat);
  return elementStory(
    'staged-match',
    shows,
    () => ({ view }),
    async (element) => dress(await found(element, 'arena-match'), view),
  );
};

const tip = (cards: string, seat: Seat): StoryObj =>
  staged(cards, seat, 'arena-tutorial', (match, view) => {
    match.append(Object.assign(new ArenaTutorial(), { view, store: new Map(), slot: 'tutorial' }));
  });

const wearing = (look: Looks['you']): StoryObj =>
  staged('l', A, 'arena-pitch', (match) => Object.assign(match, { looks: [look, look] }));

export const TutorialKick = tip('', A);
export const TutorialDefend = tip('l', B);
export const TutorialCount = tip('lr cc', A);
export const TutorialClock = tip('lr cc rl', B);

export const MacawKit = wearing({ kit: 'kit-macaw', ball: 'ball-beach', 'card-back': 'back-flag' });
export const PantherKit = wearing({
  kit: 'kit-panther',
  ball: 'ball-neon',
  'card-back': 'back-bolt',
});
