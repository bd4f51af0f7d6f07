import { calendarAt } from '../../../party/fusion/rules/daily/calendar.ts';
import { DAY_MS } from '../../../party/platform/rules/time.ts';
import { dailyEmblem } from '../art/emblems.ts';
import type { Shortcut } from '../features.ts';

const daily: Shortcut = {
  id: 'daily',
  name: { key: 'fusion.features.daily', 'pt-BR': 'Diário', en: 'Daily' },
  emblem: dailyEmblem(),
  badge: (me, game) => (calendarAt(me.daily.dailyReward, game.now()).isClaimed ? 0 : 1),
  changesAt: (me) => [((me.daily.dailyReward.lastClaimDay ?? 0) + 1) * DAY_MS],
  open: (game) => game.show(() => import('./daily.ts')),
};

export default daily;
