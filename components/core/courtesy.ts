import type { ReactiveController } from 'lit';
import { focusedElement } from './focus.ts';

/** Marks a banner `aside` when Tab lands under it, so that its styles can move it out of the way. */
export class Courtesy implements ReactiveController {
  #around?: Node;

  constructor(private readonly banner: HTMLElement) {}

  hostConnected(): void {
    this.#around = this.banner.getRootNode();
    this.#around.addEventListener('keyup', this);
  }

  hostDisconnected(): void {
    this.#around?.removeEventListener('keyup', this);
  }

  handleEvent({ key }: KeyboardEvent): void {
    const { banner } = this;
    if (key !== 'Tab' || banner.matches(':focus-within')) return;
    banner.removeAttribute('aside');
    const { bottom, height } = banner.getBoundingClientRect();
    const top = focusedElement()?.getBoundingClientRect().top ?? bottom;
    banner.toggleAttribute('aside', height > 0 && top < bottom);
  }
}
