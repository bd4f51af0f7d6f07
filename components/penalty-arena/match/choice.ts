import type { ReactiveControllerHost } from 'lit';
import { isDirection, type Card } from '../../../party/arena/rules/cards.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import type { ArenaStrings } from '../strings.ts';
import { peekNote, type Note } from './commentary.ts';
import { explain, offerOf, type Purse, type VipOffer } from './vip-offer.ts';

export interface CardPlay {
  card: Card;
  /** What the player agreed to pay for a VIP card that they do not hold. */
  price?: number;
}

interface Desk extends ReactiveControllerHost {
  view: MatchView | undefined;
  purse: Purse | undefined;
  refusal: string | undefined;
}

/** What the player last touched on the desk, what confirming it would do, and what to say of it. */
export class Choice {
  #touched: Card | 'auto-use' | undefined;

  constructor(private readonly host: Desk) {}

  get card(): Card | undefined {
    return this.#touched === 'auto-use' ? undefined : this.#touched;
  }

  /** Absent while there is no card to confirm, or one that cannot be played. */
  get play(): CardPlay | undefined {
    const { card } = this;
    const offer = this.#offer;
    return card && !offer?.obstacle ? { card, price: offer?.price } : undefined;
  }

  get #offer(): VipOffer | undefined {
    const { view, purse } = this.host;
    const { card } = this;
    return view && card && !isDirection(card) ? offerOf(view, purse, card) : undefined;
  }

  touch(what?: Card | 'auto-use'): void {
    this.#touched = what;
    this.host.requestUpdate();
  }

  note(text: ArenaStrings): Note | undefined {
    const { view, purse, refusal } = this.host;
    const [{ vip }, { card }, offer] = [text, this, this.#offer];
    if (!view || view.outcome) return undefined;
    if (card && offer && !isDirection(card)) {
      // A price comes with the balance that pays it, or that falls short of it.
      const showsBalance = purse && offer.price && (offer.obstacle ?? 'balance') === 'balance';
      const balance = showsBalance ? ` ${vip.balance(purse.balances.vira)}` : '';
      return { title: text.cards[card], detail: explain(text, card, offer) + balance };
    }
    if (refusal) return { title: vip.failed, detail: vip.problems[refusal] ?? vip.retry };
    if (this.#touched !== 'auto-use') return peekNote(text, view);
    return { title: vip.autoUse, detail: vip.autoUseIs(purse?.arena.autoUse ?? false) };
  }
}
