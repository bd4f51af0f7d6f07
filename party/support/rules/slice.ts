import type { Delivery } from '../../inbox/rules/slice.ts';
import { ok, refuse } from '../../platform/rules/result.ts';
import { DAY_MS } from '../../platform/rules/time.ts';
import type { Mail, Outcome, Slice } from '../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../player/rules/standing.ts';
import type { Ticket } from './ticket.ts';

export const TICKETS_A_DAY = 5;
/** A player's oldest ticket is deleted when one more is filed. */
export const TICKETS_KEPT = 20;

export type TicketRef = Pick<Ticket, 'id' | 'at' | 'topic'>;

export interface SupportSummary {
  /** Newest first. */
  readonly supportTicketsRef: readonly TicketRef[];
}

export type SupportCommand = { type: 'support.submit' } & Pick<
  Ticket,
  'topic' | 'message' | 'technical'
>;

interface Reply {
  type: 'support.reply';
  id: string;
  text: string;
}

const toDesk = (partner: string, call: Mail['call']): Mail => ({
  party: 'desk',
  room: `${partner}.desk`,
  call,
});

function forget(partner: string, refs: readonly TicketRef[]): Mail[] {
  const call = { type: 'desk.forget', ids: refs.map(({ id }) => id) };
  return refs.length > 0 ? [toDesk(partner, call)] : [];
}

/** A reply that comes after an erasure finds no ticket, and leaves no trace. */
function receive(state: SupportSummary, { id, text }: Reply): Outcome<SupportSummary> {
  const ticket = state.supportTicketsRef.find((ref) => ref.id === id);
  if (!ticket) return { state };
  const subject = { kind: 'reply', topic: ticket.topic, text } as const;
  const delivery: Delivery = { type: 'inbox.deliver', id, subject, prize: {} };
  return { state, events: [delivery], journal: [{ id, reply: text }] };
}

/** The tickets that a player has sent. The partner's desk keeps their text. */
export const supportSlice: Slice<SupportSummary, SupportCommand | Reply, SupportSummary, unknown> =
  {
    initial: { supportTicketsRef: [] },

    apply(state, action, context) {
      if (action.type === 'support.reply') return ok(receive(state, action));
      const [{ supportTicketsRef: refs }, { topic, message, technical }] = [state, action];
      const { now, partner, playerId, chance, standing } = context;
      if (!standing.hasConsent) return CONSENT_REQUIRED;
      if (refs.filter(({ at }) => at > now - DAY_MS).length >= TICKETS_A_DAY) {
        return refuse(
          'ticket_limit',
          `A player sends at most ${TICKETS_A_DAY} tickets in 24 hours.`,
        );
      }
      const ref = { id: `${now.toString(36).padStart(9, '0')}-${chance.hex(4)}`, at: now, topic };
      const runId = standing.liveRun?.runId ?? null;
      const ticket: Ticket = { ...ref, playerId, message, technical, runId };
      const call = { type: 'desk.file', ticket };
      return ok({
        state: { supportTicketsRef: [ref, ...refs.slice(0, TICKETS_KEPT - 1)] },
        result: ref,
        mail: [toDesk(partner, call), ...forget(partner, refs.slice(TICKETS_KEPT - 1))],
        journal: [ticket],
      });
    },

    erase: (state, { partner }) =>
      ok({ state: supportSlice.initial, mail: forget(partner, state.supportTicketsRef) }),

    view: (state) => state,
  };
