import { html, nothing, type TemplateResult } from 'lit';
import { videoItem, type Placement } from '../../../party/fusion/rules/ad/placement.ts';
import type { AdTicket } from '../../../party/fusion/rules/ad/slice.ts';
import type { AccountController } from '../../account/account-controller.ts';
import { isPassing } from '../../client/problems.ts';
import '../../core/dialog.ts';
import type { GameElement } from '../../core/game-element.ts';
import type { AdOutcome, AdProvider } from './provider.ts';
import { strings } from './strings.ts';

type Notice = 'dismissed' | 'unavailable' | 'video_limit' | 'offline' | { code: string };

/** Rewarded video: the page's provider shows it, and the server's ticket turns it into an item. */
export class Ads {
  #isPlaying = false;
  #notice?: Notice;
  /** A video that was seen but not yet confirmed. The next try does not show it again. */
  #earned?: AdTicket;

  constructor(private readonly account: AccountController) {}

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  get #provider(): AdProvider | undefined {
    const game: GameElement & { ads?: AdProvider | null | false } = this.account.game;
    return game.ads === false ? undefined : (game.ads ?? undefined);
  }

  offers(placement: Placement): boolean {
    const { me } = this.account;
    const leftToday = me?.switches.ads ? me.ad.leftToday : 0;
    return this.#provider !== undefined && (leftToday > 0 || this.#holds(placement));
  }

  /** Call it straight from a tap. It is true once the player holds the placement's item. */
  async watch(placement: Placement): Promise<boolean> {
    if (this.#holds(placement)) return true;
    const provider = this.#provider;
    if (!provider || this.#isPlaying) return false;
    this.#isPlaying = true;
    if (this.#earned?.placement !== placement) this.#earned = await this.#show(provider, placement);
    const isRewarded = this.#earned !== undefined && (await this.#confirm(this.#earned));
    this.#isPlaying = false;
    this.account.game.requestUpdate();
    return isRewarded;
  }

  /** Why the last video gave nothing. Render it last in the game's root. */
  render(): TemplateResult | typeof nothing {
    const notice = this.#notice;
    if (!notice) return nothing;
    const t = this.account.game.wording.of(strings);
    const close = (): void => {
      this.#notice = undefined;
      this.account.game.requestUpdate();
    };
    return html`<vira-dialog heading=${t.heading} closable @close=${close}>
      <p role="alert">${typeof notice === 'string' ? t[notice] : t.failed(notice.code)}</p>
      <button class="button" part="button" data-focus @click=${close}>${t.understood}</button>
    </vira-dialog>`;
  }

  #holds(placement: Placement): boolean {
    return Boolean(this.account.me?.items[videoItem(placement)]);
  }

  async #show(provider: AdProvider, placement: Placement): Promise<AdTicket | undefined> {
    // Only the server knows if the terms in force are accepted, so its ticket comes first.
    const issued = await this.account.command({ type: 'ad.start', placement });
    if (!issued.ok) {
      if (issued.error.code !== 'consent_required') this.#fail(issued.error);
      return undefined;
    }
    const personalized = issued.value.me.consent.adsPersonalized;
    const { language } = this.account.game;
    const outcome = await new Promise<AdOutcome>((resolve) =>
      resolve(provider.show({ placement, personalized, language })),
    ).catch(() => 'unavailable' as const);
    if (outcome === 'viewed') return issued.value.result;
    this.#notice = outcome === 'dismissed' ? outcome : 'unavailable';
    return undefined;
  }

  async #confirm({ ticket, validFrom }: AdTicket): Promise<boolean> {
    const { clock } = this.account.game.client.transport;
    const early = validFrom - this.account.now();
    if (early > 0) await new Promise<void>((resolve) => clock.at(clock.now() + early, resolve));
    const reply = await this.account.command({ type: 'ad.finish', ticket });
    if (reply.ok || !isPassing(reply.error)) this.#earned = undefined;
    if (!reply.ok) this.#fail(reply.error);
    return reply.ok;
  }

  #fail(problem: { code: string; message: string }): void {
    const { code } = problem;
    this.#notice = isPassing(problem) ? 'offline' : code === 'video_limit' ? code : { code };
  }
}
