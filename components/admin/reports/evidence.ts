import type { TemplateResult } from 'lit';
import { DIRECTIONS } from '../../../party/arena/rules/cards.ts';
import type { Report } from '../../../party/reports/protocol.ts';
import { facts } from '../kit/index.ts';
import type { Strings } from './strings.ts';

type Evidence = Extract<Report, { kind: 'offence' }>['evidence'];

/** What was sent, beside what the player had at that moment. */
export function evidenceOf(evidence: Evidence, t: Strings): TemplateResult {
  const { sent, turn, hand, vip, vipPlayed, entry } = evidence;
  const listed = (cards: Evidence['vip']): string =>
    cards.map((it) => t.cards[it]).join(', ') || '—';
  return facts([
    [t.sent, t.cardAt(t.cards[sent.card], sent.turn)],
    [t.turn, turn],
    [t.entry, entry],
    [t.hand, DIRECTIONS.map((it) => `${hand[it]} ${t.cards[it]}`).join(', ')],
    [t.vip, listed(vip)],
    [t.vipPlayed, listed(vipPlayed)],
  ]);
}
