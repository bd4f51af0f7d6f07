import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { Transport } from '../components/client/index.ts';
import { device } from '../components/client/testing/device.ts';
import { Witness } from '../components/penalty-arena/proof/witness.ts';
import '../components/penalty-arena/testing/staged-match.ts';
import '../components/penalty-arena/watch/testing/staged-watch.ts';
import type { MatchMessage } from '../party/arena/rules/messages.ts';
import { Duel } from '../party/arena/testing/duel.ts';
import { A_WINS } from '../party/arena/testing/table.ts';
import { langOf, offline, online, stalled } from './server.ts';

export default { title: 'Vira Arena/Watch and proof' } satisfies Meta;

const played = async (cards: string): Promise<Duel> => (await Duel.start()).play(cards);

const watching = (arrange: () => Promise<Duel> | Transport): StoryObj => ({
  loaders: [async () => ({ scene: await arrange() })],
  render: (_, context) => {
    const scene = context.loaded.scene as Duel | Transport;
    const { clock } = online();
    return html`<staged-watch
      lang=${langOf(context)}
      .transport=${scene instanceof Duel ? { ...device(scene.host), clock } : scene}
      .matchId=${scene instanceof Duel ? scene.a.matchId : 'demo.unknown'}
    ></staged-watch>`;
  },
});

export const Replay = watching(() => played(A_WINS));
export const Live = watching(() => played('lr cc r'));
export const Loading = watching(stalled);
export const NotFound = watching(online);
export const Offline = watching(offline);

/** The winner's screen, which fetches the log from the server that `reach` gives. */
const badge = (reach: (duel: Duel) => Transport, strayHead?: string): StoryObj => ({
  loaders: [async () => ({ duel: await played(A_WINS) })],
  render: (_, context) => {
    const duel = context.loaded.duel as Duel;
    const witness = new Witness();
    if (strayHead) witness.heads.add(strayHead);
    for (const frame of duel.a.socket.heard()) {
      if ('view' in frame) witness.hear(frame as unknown as MatchMessage);
    }
    return html`<staged-match
      lang=${langOf(context)}
      .transport=${reach(duel)}
      .view=${duel.a.view}
      .matchId=${duel.a.matchId}
      .witness=${witness}
    ></staged-match>`;
  },
});

export const Verified = badge(({ host }) => device(host));
export const Failed = badge(({ host }) => device(host), '0'.repeat(64));
export const Unchecked = badge(offline);
