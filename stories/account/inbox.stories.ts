import type { Meta } from '@storybook/web-components-vite';
import { playerDevice } from '../../components/client/testing/device.ts';
import { staff, writeToSupport } from '../../party/moderation/testing/staff.ts';
import { crowd, score, untilClose } from '../../party/seasons/testing/scores.ts';
import { screenStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { offline, stalled, stillServer } from '../kit/server.ts';

export default {
  title: 'Account/Inbox',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

export const Empty = screenStory('inbox');

export const OneOfEachTier = screenStory('inbox', async () => {
  const host = stillServer();
  const { transport, guest } = await playerDevice(host);
  const field = Array.from({ length: 120 }, (_, rival) => 10 * rival);
  for (const [ladder, points] of [
    ['fusion', 45],
    ['arena-pure', 800],
    ['arena-classic', 1175],
  ] as const) {
    await crowd(host, field, ladder);
    await score(guest, points, ladder);
    await host.advance(untilClose(host));
  }
  return transport;
});

export const ReplyFromSupport = screenStory('inbox', async () => {
  const host = stillServer();
  const { transport, guest } = await playerDevice(host);
  await guest.command({ type: 'consent.accept' });
  const id = await writeToSupport(guest, 'O tabuleiro travou na fase 12.');
  await staff(host, `tickets/${id}/reply`, { text: 'Devolvemos sua energia. Bom jogo!' });
  return transport;
});

export const Loading = screenStory('inbox', stalled);

export const Offline = screenStory('inbox', offline);
