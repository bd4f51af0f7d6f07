import type { StoryContext, StoryObj } from '@storybook/web-components-vite';
import { applyControls } from './controls.ts';
import { drawn } from './screen.ts';
import { stopServers } from './server.ts';

export interface Scene {
  element: HTMLElement;
  /** Once it is on the page: open a dialog, start a stage, stop the server. */
  act?: () => unknown;
  /** Follows the controls and the language. By default, they are set on the element. */
  update?: (context: StoryContext) => void;
}

/** Storybook loads again at each change of a control, with the same signal until the story leaves. */
const scenes = new WeakMap<AbortSignal, Promise<Scene>>();

function sceneOf({ loaded }: StoryContext): Scene {
  const scene = (loaded.scene as WeakRef<Scene> | undefined)?.deref();
  if (!scene) throw new Error('This story has been left.');
  return scene;
}

/**
 * A story whose scene is built once, so that a control or the language changes the screen in place.
 * It is not finished until it `shows` that selector, and fails if it never does.
 */
export const story = (shows: string, build: () => Scene | Promise<Scene>): StoryObj => ({
  loaders: async ({ abortSignal, canvasElement }) => {
    if (!scenes.has(abortSignal)) {
      scenes.set(abortSignal, Promise.resolve(build()));
      abortSignal.addEventListener('abort', () => {
        // Storybook keeps the signal and the context of every story that it has shown.
        scenes.delete(abortSignal);
        canvasElement.replaceChildren();
        stopServers();
      });
    }
    const scene = await scenes.get(abortSignal);
    return { scene: scene && new WeakRef(scene) };
  },
  render(_, context) {
    const { element, update } = sceneOf(context);
    if (update) update(context);
    else applyControls(element, context);
    return element;
  },
  async play(context) {
    const { abortSignal, canvasElement } = context;
    const { act } = sceneOf(context);
    const played = Promise.resolve(act?.()).then(() => drawn(canvasElement, shows));
    // Storybook reloads the whole page if a story that was left keeps playing.
    const left = new Promise((end) => abortSignal.addEventListener('abort', end, { once: true }));
    await Promise.race([played, left]);
  },
});

export const create = (tag: string, properties: object = {}): HTMLElement =>
  Object.assign(document.createElement(tag), properties);

/** A story that is one element, with these properties. */
export const elementStory = (
  tag: string,
  shows: string,
  properties: () => object | Promise<object>,
  act?: (element: HTMLElement) => unknown,
): StoryObj =>
  story(shows, async () => {
    const element = create(tag, await properties());
    return { element, act: () => act?.(element) };
  });
