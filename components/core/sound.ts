import { ContextConsumer, createContext } from '@lit/context';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { deviceStore } from './browser-store.ts';
import { synthesise, type Tone } from './synth.ts';

export type { Tone };

// A page has one audio context and one mute, however many games it holds.
let context: AudioContext | undefined;
const listeners = new Set<ReactiveControllerHost>();

/** From 0 to 1, for a game that has a setting for it. */
export const volumeContext = createContext<number>('vira-volume');

const GESTURES = ['pointerup', 'keydown'];

/** Phones start audio only inside a gesture, and suspend it again after a call or an app switch. */
function wake(): void {
  if (deviceStore.get('muted')) return;
  if (!context || context.state === 'closed') context = new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => (context = undefined));
}

/** Cuts whatever is ringing, and gives the device's audio back. */
function close(): void {
  if (context?.state !== 'closed') void context?.close();
  context = undefined;
}

/** Plays synthesised sounds, once the player has made a gesture inside its element. */
export class Sound implements ReactiveController {
  readonly #volume: ContextConsumer<typeof volumeContext, ReactiveControllerHost & HTMLElement>;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    this.#volume = new ContextConsumer(host, { context: volumeContext, subscribe: true });
    host.addController(this);
    for (const gesture of GESTURES) host.addEventListener(gesture, wake, { capture: true });
  }

  get isMuted(): boolean {
    return deviceStore.get('muted') !== undefined;
  }

  hostConnected(): void {
    listeners.add(this.host);
  }

  hostDisconnected(): void {
    listeners.delete(this.host);
    // Not at once, since an element that is only being moved comes straight back.
    queueMicrotask(() => (listeners.size === 0 ? close() : undefined));
  }

  toggleMute(): void {
    if (this.isMuted) deviceStore.delete('muted');
    else deviceStore.set('muted', '1');
    if (this.isMuted) close();
    wake();
    for (const host of listeners) host.requestUpdate();
  }

  play(tones: readonly Tone[], volume = this.#volume.value ?? 1): void {
    if (volume === 0 || this.isMuted || document.hidden || context?.state !== 'running') return;
    for (const tone of tones) synthesise(context, tone, volume);
  }
}
