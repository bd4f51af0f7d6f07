import type { Outcome, Reveal } from '../../../party/arena/rules/events.ts';
import type { MatchMessage } from '../../../party/arena/rules/messages.ts';
import { revisionOf } from '../../../party/arena/rules/ruling.ts';
import type { Testimony } from '../../../party/arena/rules/verify-testimony.ts';

/** Remembers what the server said during one match, so that it can be held to it. */
export class Witness implements Testimony {
  readonly heads = new Set<string>();
  readonly commitments = new Map<string, number>();
  readonly reveals: Reveal[] = [];
  outcome: Outcome | null = null;

  hear({ head, view }: MatchMessage): void {
    this.heads.add(head.hash);
    if (view.commitment) this.commitments.set(view.commitment, view.turn);
    // The first telling of each kick is kept, so a history that changes later does not pass.
    this.reveals.push(...view.history.slice(this.reveals.length));
    if (!this.outcome || revisionOf(view.outcome) > revisionOf(this.outcome)) {
      this.outcome = view.outcome;
    }
  }
}
