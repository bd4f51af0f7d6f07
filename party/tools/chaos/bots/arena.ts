import type { LobbyProtocol, MatchProtocol } from '../../../arena/protocol.ts';
import { randomCard, VIP_CARDS, type Card, type VipCard } from '../../../arena/rules/cards.ts';
import type { MatchMessage } from '../../../arena/rules/messages.ts';
import type { MatchView, OwnView } from '../../../arena/rules/view.ts';
import { CLOCK_MS, VIP_PRICE } from '../config.ts';
import type { MatchNotes } from '../evidence.ts';
import type { Bot } from './bot.ts';

/** What a move may meet when the clock, or an earlier copy of it, got there first. */
const TOO_LATE = ['wrong_turn', 'not_your_move', 'match_over', 'vip_already_used'];

/** Buys a VIP card, queues for a rated match and plays it. */
export async function playMatch(bot: Bot): Promise<void> {
  const card = bot.oneOf(VIP_CARDS);
  if (await bot.command({ type: 'shop.buy', sku: card, price: VIP_PRICE })) {
    bot.expect('shop.buy', { vira: -VIP_PRICE, [card]: 1 });
  }
  const matchId = await queue(bot);
  if (!matchId) return;
  await Promise.all([bring(bot, matchId, card), play(bot, matchId)]);
  await bot.until(({ arena }) => arena.liveMatch !== matchId);
}

async function queue(bot: Bot): Promise<string | undefined> {
  let matchId: string | undefined;
  await bot.attend<LobbyProtocol>(
    'lobby',
    bot.client.roomId('classic'),
    (message) => {
      if (message.type === 'match.create') ({ matchId } = message);
      return true;
    },
    async (socket, last) => {
      if (matchId ?? bot.scene.isClosing) return true;
      if (last) return false;
      bot.hear('match.create', await socket.send({ type: 'match.create', opponent: 'human' }));
      return false;
    },
  );
  return matchId;
}

async function bring(bot: Bot, matchId: string, card: VipCard): Promise<void> {
  if (!(await bot.command({ type: 'arena.vip', matchId, card }, ['not_in_match']))) return;
  bot.expect('arena.vip', { [card]: -1 }, matchId);
  bot.scene.achieve('vip');
}

async function play(bot: Bot, matchId: string): Promise<void> {
  const { scene, diary } = bot;
  const leaveAt = Date.now() + 2 * CLOCK_MS;
  let notes: MatchNotes | undefined;
  let isOver = false;

  const note = ({ type, view, head }: MatchMessage): boolean => {
    if (!view.you) return false;
    if (!notes)
      diary.matches.push((notes = { matchId, seat: view.you.seat, moves: [], heads: [] }));
    if (!notes.heads.includes(head.hash)) notes.heads.push(head.hash);
    if (type === 'turn.play' && view.turn === 1) scene.tell('kick-off');
    if (view.outcome?.reason === 'goals') scene.achieve('prize');
    isOver ||= view.outcome !== null;
    return true;
  };

  await bot.attend<MatchProtocol>('match', matchId, note, async (socket, last) => {
    const view = last?.view;
    if (isOver || !view?.you) return isOver;
    // Each restart renews the wait for a rival whom a kill left without a seat.
    if (view.phase === 'waiting' && Date.now() > leaveAt) {
      bot.hear('match.resign', await socket.send({ type: 'match.resign' }), TOO_LATE);
    }
    if (view.clock?.seat !== view.you.seat) return false;
    const move = { turn: view.turn, card: choose(bot, view, view.you) };
    const answer = await socket.send({ type: 'turn.play', ...move });
    bot.hear('turn.play', answer, TOO_LATE);
    if (!answer.ok) return false;
    notes?.moves.push(move);
    scene.tell('ack');
    return false;
  });
}

/** Some VIP cards are never played, and must come back. */
function choose(bot: Bot, view: MatchView, { seat, vip }: OwnView): Card {
  const card = vip.find((held) => (held === 'golden-goal') === (view.phase === 'kick'));
  const isUsed = card && !view.winnerCertain && bot.chance.integer(1, 3) === 1;
  return isUsed ? card : randomCard(view.players[seat].hand, bot.chance);
}
