import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { OFFLINE } from '../../components/client/problems.ts';
import '../../components/penalty-arena/emotes/testing/staged-emotes.ts';
import { ok, type Result } from '../../party/platform/rules/result.ts';
import { dialogStory } from '../kit/account.ts';
import { THEME_ONLY } from '../kit/controls.ts';
import { drawn, press } from '../kit/screen.ts';
import { online } from '../kit/server.ts';
import { elementStory } from '../kit/story.ts';

export default {
  title: 'Vira Arena/Conduct',
  component: 'penalty-arena',
  parameters: THEME_ONLY,
} satisfies Meta;

const report = (reply: Promise<Result<null>>): StoryObj =>
  dialogStory(
    () => import('../../components/penalty-arena/report/report.ts'),
    'arena-report',
    online,
    () => ({ send: () => reply }),
  );

/** After a reason was chosen and sent. */
function sent(reply: Promise<Result<null>>): StoryObj {
  const form = report(reply);
  return {
    ...form,
    async play(context) {
      await form.play?.(context);
      await press(context.canvasElement, 'arena-report >> input');
      await press(context.canvasElement, 'arena-report >> .danger');
      await drawn(context.canvasElement, 'arena-report');
    },
  };
}

export const Report = report(Promise.resolve(ok(null)));
export const ReportSent = sent(Promise.resolve(ok(null)));
export const ReportSending = sent(new Promise(() => undefined));
export const ReportOffline = sent(Promise.resolve({ ok: false, error: OFFLINE }));

export const Emotes = elementStory('staged-emotes', 'arena-emotes', () => ({
  transport: online(),
}));
