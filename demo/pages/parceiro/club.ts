import { LONGEST_NAME, MOST_ORDERS, type Account, type Receipt } from '../../partner/terms.ts';
import { byId, t } from '../kit/dom.ts';
import { feedEntry } from '../kit/feed.ts';
import { ask, Refused } from './backend.ts';
import { isSeated, leaveTable, showPoints, takeSeat } from './table.ts';

const POLL_MS = 1500;

const PROBLEMS: Record<string, string | undefined> = {
  offline: t('Sem conexão com o café.', 'No connection to the café.'),
  bad_name: t(`Use de 2 a ${LONGEST_NAME} caracteres.`, `Use 2 to ${LONGEST_NAME} characters.`),
  signed_out: t('Sua sessão acabou. Entre de novo.', 'Your session ended. Sign in again.'),
};
const FAILED = t(
  'O café não conseguiu atender. Tente de novo.',
  'The café could not do that. Try again.',
);

const [shop, problem] = [byId('shop'), byId('problem')];
const form = byId('sign-in', HTMLFormElement);
const order = byId('order', HTMLButtonElement);

let shown = '';
let needsToken = false;
let hasFailed = false;
let queue = Promise.resolve();

function entryOf({ id, signature, event, isDelivered }: Receipt): HTMLElement {
  const badges = [t('Assinatura conferida', 'Signature verified')];
  if (isDelivered) badges.push(t('Entrega confirmada', 'Delivery confirmed'));
  const body = `webhook-id: ${id}\nwebhook-signature: ${signature}\n${JSON.stringify(event.data, null, 2)}`;
  return feedEntry(event.type, new Date(event.timestamp), body, badges);
}

function show(account: Account | null): void {
  if (shown === JSON.stringify(account)) return;
  shown = JSON.stringify(account);
  const { name = '', orders = 0, receipts = [] } = account ?? {};
  const isRedeemed = receipts.some(({ isDelivered }) => isDelivered);
  shop.dataset.state = account ? 'in' : 'out';
  order.disabled = !account || orders >= MOST_ORDERS;
  byId('name').textContent = name;
  byId('orders').textContent = String(orders);
  byId('news').textContent = isRedeemed
    ? t('Pão de queijo entregue!', 'Cheese bread delivered!')
    : '';
  byId('receipts').replaceChildren(...receipts.map(entryOf));
  const done = { joined: account !== null, ordered: orders > 0, redeemed: isRedeemed };
  for (const [id, isDone] of Object.entries(done)) byId(id).classList.toggle('is-done', isDone);
}

async function send(method: string, path: string, body?: string): Promise<void> {
  try {
    const account = await ask<Account | null>(method, path, body);
    if (path === '/orders') showPoints();
    if (!account) leaveTable();
    else if (needsToken || !isSeated()) await takeSeat();
    show(account);
    if (method !== 'GET' || hasFailed) problem.textContent = '';
    needsToken = hasFailed = false;
  } catch (error) {
    const code = error instanceof Refused ? error.code : '';
    if (code === 'not_found') shop.dataset.state = 'absent';
    else problem.textContent = PROBLEMS[code] ?? FAILED;
    hasFailed = code === 'offline' || shop.dataset.state === 'loading';
  }
}

/** One at a time, so that an older answer never undoes a newer one. */
const act = (...request: Parameters<typeof send>): Promise<void> =>
  (queue = queue.then(() => send(...request)));

async function poll(): Promise<void> {
  if (!document.hidden && (hasFailed || isSeated())) await act('GET', '/account');
  setTimeout(() => void poll(), POLL_MS);
}

const [nameField, signOut] = [
  form.elements.namedItem('name') as HTMLInputElement,
  byId('sign-out'),
];

// Each of the two hides itself, so the focus is handed to what takes its place.
form.addEventListener('submit', (event) => {
  event.preventDefault();
  void act('POST', '/account', nameField.value).then(() => order.focus());
});
signOut.addEventListener(
  'click',
  () => void act('DELETE', '/account').then(() => nameField.focus()),
);
order.addEventListener('click', () => void act('POST', '/orders'));
shop.addEventListener('vira-token-expiring', () => {
  needsToken = true;
  void act('GET', '/account');
});

void act('GET', '/account').then(poll);
