import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { AccountGame } from '../components/account/testing/account-game.ts';
import '../components/account/testing/account-game.ts';
import { OFFLINE } from '../components/client/problems.ts';
import '../components/penalty-arena/emotes/testing/staged-emotes.ts';
import { ok, type Result } from '../party/platform/rules/result.ts';
import { langOf, online } from './server.ts';

export default { title: 'Vira Arena/Conduct' } satisfies Meta;

const report = (reply: Promise<Result<null>>): StoryObj => ({
  render: (_, context) =>
    html`<account-game lang=${langOf(context)} .transport=${online()}></account-game>`,
  play: ({ canvasElement }) => {
    const game = canvasElement.querySelector<AccountGame>('account-game');
    const load = () => import('../components/penalty-arena/report/report.ts');
    game?.account.show(load, { send: () => reply });
  },
});

export const Report = report(Promise.resolve(ok(null)));
export const ReportSending = report(new Promise(() => undefined));
export const ReportOffline = report(Promise.resolve({ ok: false, error: OFFLINE }));

export const Emotes: StoryObj = {
  render: (_, context) =>
    html`<staged-emotes lang=${langOf(context)} .transport=${online()}></staged-emotes>`,
};
