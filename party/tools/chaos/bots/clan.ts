import { FRAGMENT } from '../config.ts';
import type { Bot } from './bot.ts';

/** A few bots who found a clan, and give to each other's requests. */
export class Clan {
  #code?: Promise<string | undefined>;
  readonly #requests = new Map<Bot, string>();

  async enter(bot: Bot): Promise<void> {
    const isFounder = !this.#code;
    const code = await (this.#code ??= found(bot));
    if (!code) return;
    if (!isFounder) {
      await bot.command({ type: 'clan.join', code });
      await admission(bot);
    }
    const asked = await bot.command({ type: 'clan.ask', element: 'fire' });
    if (asked) this.#requests.set(bot, asked.result.id);
  }

  /** It may offer more than a request still lacks, and the rest must come back. */
  async donate(bot: Bot): Promise<void> {
    const others = [...this.#requests].filter(([asker]) => asker !== bot);
    if (others.length === 0) return;
    const [, request] = bot.oneOf(others);
    const amount = bot.chance.integer(1, 3);
    if (!(await bot.command({ type: 'clan.donate', request, element: 'fire', amount }))) return;
    bot.expect('clan.donate', { [FRAGMENT]: -amount });
  }
}

const admission = (bot: Bot): Promise<unknown> =>
  bot.until(({ clan }) => clan.membership?.isAdmitted !== false);

async function found(bot: Bot): Promise<string | undefined> {
  const created = await bot.command({ type: 'clan.create', name: 'Os Teimosos', emblem: 'fire' });
  await admission(bot);
  return created?.result.code;
}
