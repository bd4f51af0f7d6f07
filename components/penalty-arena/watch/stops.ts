import { act } from '../../../party/arena/rules/act.ts';
import { openMatch, type Match } from '../../../party/arena/rules/match.ts';
import type { Verified } from '../../../party/arena/rules/verify.ts';
import { view, type MatchView } from '../../../party/arena/rules/view.ts';

/** Where a replay can rest: at the kick-off, after each kick, and at the end. */
export function stopsOf({ entries }: Verified): MatchView[] {
  const stops: MatchView[] = [];
  let match: Match | undefined;
  for (const { at, data } of entries) {
    if (data.type === 'open') match = openMatch(data, at);
    const step = match && data.type !== 'open' ? act(match, data, at) : undefined;
    if (!step?.ok) continue;
    const { events } = step.value;
    ({ match } = step.value);
    const isStop = events.some(({ type }) => type === 'turn.start' || type === 'match.end');
    if (isStop) stops.push({ ...view(match, 'spectator'), clock: null });
  }
  return stops;
}
