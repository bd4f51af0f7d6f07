import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Action } from './action.ts';
import { nextDeadline } from './deadline.ts';
import { concede } from './ending.ts';
import type { MatchErrorCode } from './intents.ts';
import type { Match, Step } from './match.ts';
import { play } from './play.ts';
import { join, leave, restart } from './presence.ts';
import { force } from './ruling.ts';
import { receiveGrant, setAutoUse } from './vip.ts';

/** `no_change` is an action with nothing left to do; `not_due` is the server acting too soon. */
export type ActErrorCode = MatchErrorCode | 'no_change' | 'not_due';

const notDue = refuse('not_due', 'No deadline calls for that yet.');

/** The one way in: every change to a match, live or replayed, is an action passed through here. */
export function act(match: Match, action: Action, now: number): Result<Step, ActErrorCode> {
  if (action.type === 'force') return ok(force(match, action.verdict));
  if (match.outcome) return refuse('match_over', 'The match has ended.');
  const deadline = nextDeadline(match);
  const due = deadline && deadline.at <= now ? deadline : null;

  switch (action.type) {
    case 'play':
      return action.auto && due?.kind !== 'auto-play' ? notDue : play(match, action, now);
    case 'expire':
      return due?.kind === 'end' ? ok(concede(match, due.loser, 'forfeit')) : notDue;
    case 'resign':
      return ok(concede(match, action.seat, 'resignation'));
    case 'join':
      return join(match, action.seat, now);
    case 'leave':
      return leave(match, action.seat, now);
    case 'restart':
      return ok(restart(match, now));
    case 'grant':
      return receiveGrant(match, action.seat, action.grant);
    case 'auto-use':
      return ok(setAutoUse(match, action.seat, action.on));
  }
}
