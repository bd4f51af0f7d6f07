import { html, type TemplateResult } from 'lit';
import type { MatchRow } from '../../../party/arena/protocol.ts';
import type { Outcome } from '../../../party/arena/rules/events.ts';
import type { LogLine } from '../../../party/arena/rules/replay.ts';
import { OUTCOMES } from '../../../party/arena/rules/ruling.ts';
import { both, type Both } from '../../../party/arena/rules/seat.ts';
import { statesOf } from '../../../party/arena/rules/state.ts';
import { badge } from '../kit/index.ts';
import type { MatchStrings } from './strings.ts';

const TONES = { live: 'good', finished: 'plain', void: 'bad', forced: 'warn' } as const;

export type Names = Both<string>;

/** Two players may share a nickname, and then the start of their ids tells them apart. */
export const namesOf = (t: MatchStrings, { seats }: MatchRow): Names =>
  both((seat) => {
    const { bot, nickname, playerId } = seats[seat] ?? {};
    if (bot) return t.bots[bot];
    if (nickname && seats[0]?.nickname !== seats[1]?.nickname) return nickname;
    return `${nickname ?? t.nameless} ${playerId?.slice(0, 6)}`;
  });

export const scoreOf = ({ seats }: MatchRow): string => seats.map(({ goals }) => goals).join(' × ');

export const stateBadges = (t: MatchStrings, { outcome }: MatchRow): TemplateResult[] =>
  statesOf(outcome).map((state) => html`${badge(t.states[state], TONES[state])} `);

export const resultOf = (t: MatchStrings, names: Names, { winner, reason }: Outcome): string =>
  winner === null ? t.noWinner[reason] : `${t.wins(names[winner])} ${t.reasons[reason]}`;

export function lineOf(t: MatchStrings, names: Names, line: LogLine): string {
  switch (line.type) {
    case 'open':
      return `${t.lines.open} ${names[line.firstKicker]}`;
    case 'play':
      return `${names[line.seat]} ${t.lines.play} ${t.cards[line.card]}${line.auto ? ` (${t.automatic})` : ''}`;
    case 'grant':
      return `${names[line.seat]} ${t.lines.grant} ${t.cards[line.grant.card]}`;
    case 'auto-use':
      return `${names[line.seat]} ${line.on ? t.lines.autoOn : t.lines.autoOff}`;
    case 'force':
      return `${t.lines.force} ${resultOf(t, names, OUTCOMES[line.verdict])}`;
    case 'restart':
    case 'expire':
      return t.lines[line.type];
    default:
      return `${names[line.seat]} ${t.lines[line.type]}`;
  }
}
