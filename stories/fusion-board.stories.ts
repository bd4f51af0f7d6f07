import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import type { Transport } from '../components/client/index.ts';
import { playerDevice } from '../components/client/testing/device.ts';
import '../components/fusion-board/index.ts';
import type { FusionStage } from '../components/fusion-board/stage/stage.ts';
import { menagerie } from '../components/fusion-board/testing/runs.ts';
import '../components/fusion-board/testing/staged-run.ts';
import { ELEMENTS } from '../party/fusion/rules/piece.ts';
import type { Stage } from '../party/fusion/rules/stage.ts';
import { STAGES } from '../party/fusion/rules/stages/index.ts';
import { legalSwaps } from '../party/fusion/rules/swap.ts';
import { stageWith } from '../party/fusion/rules/testing/fixtures.ts';
import { memoryArcade } from '../party/memory.ts';
import type { MemoryHost } from '../party/platform/hosts/memory.ts';
import { configure } from '../party/testing/arcade.ts';

import { langOf, offline, online, stalled } from './server.ts';

export default { title: 'Dragon Fusion' } satisfies Meta;

type Act = (canvas: HTMLElement, host: MemoryHost) => Promise<unknown>;

const game = (transport: Transport, lang: string, partner = 'demo'): TemplateResult =>
  html`<fusion-board .transport=${transport} lang=${lang} partner=${partner}></fusion-board>`;

/** Waits for an element, given one selector for each shadow root on the way to it. */
async function reach(canvas: HTMLElement, ...path: string[]): Promise<HTMLElement> {
  const descend = (
    host: Element | null | undefined,
    selector: string,
  ): Element | null | undefined => host?.shadowRoot?.querySelector(selector);
  const element = path.reduce(descend, canvas.querySelector('fusion-board'));
  if (element instanceof HTMLElement) return element;
  await new Promise(requestAnimationFrame);
  return reach(canvas, ...path);
}

const GRID = ['fusion-stage', 'fusion-grid', '[role="grid"]'];

const click =
  (...path: string[]) =>
  async (canvas: HTMLElement): Promise<void> =>
    (await reach(canvas, ...path)).click();

const start = click('fusion-title', '.play');

const move: Act = async (canvas) => {
  const cells = (await reach(canvas, ...GRID)).querySelectorAll<HTMLElement>('[role="gridcell"]');
  const { frame } = (await reach(canvas, 'fusion-stage')) as FusionStage;
  for (const { from, to } of legalSwaps(frame.view.board, 1)) {
    cells[from]?.click();
    cells[to]?.click();
  }
};

const unplug: Act = async (canvas, host) => {
  await reach(canvas, ...GRID);
  host.stop();
};

const openSecondTab: Act = async (canvas) => {
  await reach(canvas, ...GRID);
  const transport = canvas.querySelector('fusion-board')?.transport;
  canvas.append(Object.assign(document.createElement('fusion-board'), { transport, hidden: true }));
};

/** The device of a player who has accepted the terms. */
async function consenting(host: MemoryHost): Promise<Transport> {
  const { transport, guest } = await playerDevice(host);
  await guest.command({ type: 'consent.accept' });
  return transport;
}

/** The real rooms, with a campaign that opens on this stage, after JOGAR and then some acts. */
const onStage = (changes: Partial<Stage>, ...acts: Act[]): StoryObj => ({
  loaders: [
    async () => {
      const host = memoryArcade();
      const stages = [stageWith({ ...changes, id: 1 }), ...STAGES.slice(1)];
      await configure(host, { fusion: { stages } });
      return { host, transport: await consenting(host) };
    },
  ],
  render: (_, context) => game(context.loaded.transport as Transport, langOf(context)),
  play: async ({ canvasElement, loaded }) => {
    for (const act of [start, ...acts]) await act(canvasElement, loaded.host as MemoryHost);
  },
});

const atEntry = (server: () => Transport, partner?: string): StoryObj => ({
  render: (_, context) => game(server(), langOf(context), partner),
});

/** A returning player presses a button. From now on, their device reaches `server`, if it is given. */
const atTitle = (button?: string, server?: () => Transport): StoryObj => ({
  loaders: [
    async () => {
      const transport = await consenting(memoryArcade());
      return { transport: { ...transport, ...server?.(), store: transport.store } };
    },
  ],
  render: (_, context) => game(context.loaded.transport as Transport, langOf(context)),
  play: async ({ canvasElement }) => {
    if (button) await click('fusion-title', button)(canvasElement);
  },
});

const [first, , , eggs, , ice, , last] = STAGES;

export const Playable = atTitle();
export const FirstVisit = atEntry(online);
export const LockedStage = atTitle('.picker .button:last-child');
export const Starting = atTitle('.play', stalled);
export const Offline = atTitle('.play', offline);
export const UnknownPartner = atEntry(online, 'nobody');

export const IceStage = onStage({ ...ice });
export const EggStage = onStage({ ...eggs });
export const Paused = onStage({ ...last }, click('fusion-stage', '.pause'));
export const Victory = onStage({ ...first, goals: [{ type: 'score', target: 50 }] }, move);
export const OutOfMoves = onStage({ ...last, moves: 1 }, move);
export const Defeat = onStage(
  { ...last, moves: 1, boosters: { revive: 0, shuffle: 1, remix: 1 } },
  move,
);
export const ConnectionLost = onStage({ ...first }, unplug);
export const AnotherTab = onStage({ ...first }, openSecondTab);

/** Swap the dragons that stand side by side to see their combinations. */
export const FusedDragons: StoryObj = {
  render: (_, context) =>
    html`<staged-run lang=${langOf(context)} .run=${menagerie()}></staged-run>`,
};

export const Dragons: StoryObj<{ mood: string }> = {
  args: { mood: 'calm' },
  argTypes: { mood: { control: 'inline-radio', options: ['calm', 'happy', 'sad'] } },
  render: ({ mood }) =>
    html`<div
      class="root"
      .style=${'display: grid; grid: auto-flow / repeat(5, 1fr); padding: 4%; background: #ffe6c2'}
    >
      ${ELEMENTS.flatMap((element) =>
        [1, 2, 3, 4, 5].map(
          (level) =>
            html`<fusion-dragon element=${element} level=${level} mood=${mood}></fusion-dragon>`,
        ),
      )}
    </div>`,
};
