import { html } from 'lit';
import type { Attempt, Delivery, Endpoint } from '../../../party/webhooks/protocol.ts';
import { badge, type Tone } from '../kit/index.ts';
import type { Strings } from './strings.ts';

const TONES: Record<Delivery['status'] | Endpoint['status'], Tone> = {
  pending: 'warn',
  delivered: 'good',
  failed: 'bad',
  cancelled: 'plain',
  active: 'good',
  paused: 'warn',
  disabled: 'bad',
};

export const statusBadge = (t: Strings, status: keyof typeof TONES): unknown =>
  badge({ ...t.statuses, ...t.states }[status], TONES[status]);

export function answerOf(t: Strings, attempt: Attempt | undefined): string {
  if (!attempt) return '—';
  const { status, error = 'internal' } = attempt;
  if (status === null) return t.faults[error];
  return status >= 300 && status < 400 ? `HTTP ${status} (${t.redirected})` : `HTTP ${status}`;
}

export function addressOf(t: Strings, endpoints: Endpoint[] | undefined, id: string): unknown {
  const url = endpoints?.find((it) => it.id === id)?.url;
  if (url) return html`<code>${url}</code>`;
  return html`<span class="muted">${endpoints ? t.removedEndpoint : '…'}</span>`;
}
