import type { ReactiveElement } from 'lit';
import type { Booster } from '../../../party/fusion/rules/intent.ts';
import type { Game } from '../game.ts';

const LONG_PRESS_MS = 450;

/** Which booster is being asked about: by a mouse over it, the keyboard's focus or a long press. */
export class Tooltip {
  booster?: Booster;

  #wasLongPress = false;
  #cancel?: () => void;

  constructor(private readonly host: ReactiveElement & { game: Game }) {
    host.addController({ hostDisconnected: () => this.hide() });
  }

  /** Listens to a booster's button, as `@pointerenter=${tooltip}` and so on. */
  handleEvent(event: Event): void {
    const button = event.currentTarget as HTMLButtonElement;
    const booster = button.value as Booster;
    const isMouse = event instanceof PointerEvent && event.pointerType === 'mouse';
    if (event.type === 'pointerenter' && isMouse) this.#show(booster);
    else if (event.type === 'focus' && button.matches(':focus-visible')) this.#show(booster);
    else if (event.type === 'pointerdown') this.#hold(isMouse ? undefined : booster);
    else if (event.type === 'contextmenu') event.preventDefault();
    else if (event.type === 'pointerleave' || event.type === 'blur') this.hide();
  }

  /** Whether the click that follows was only the end of a question, and must spend nothing. */
  takesClick({ detail: taps }: MouseEvent): boolean {
    const wasLongPress = this.#wasLongPress && taps > 0;
    this.#wasLongPress = false;
    this.hide();
    return wasLongPress;
  }

  hide(): void {
    this.#cancel?.();
    this.#show(undefined);
  }

  #hold(booster?: Booster): void {
    this.#wasLongPress = false;
    this.#cancel?.();
    if (!booster) return;
    const { clock } = this.host.game.game.client.transport;
    this.#cancel = clock.at(clock.now() + LONG_PRESS_MS, () => {
      this.#wasLongPress = true;
      this.#show(booster);
    });
  }

  #show(booster?: Booster): void {
    if (booster === this.booster) return;
    this.booster = booster;
    this.host.requestUpdate();
  }
}
