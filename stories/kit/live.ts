import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ArcadeClient } from '../../components/client/index.ts';
import { applyControls } from './controls.ts';
import { drawn } from './screen.ts';
import { create } from './story.ts';

/** The element as a partner's page has it: on the network, with the server that `host` names. */
export const liveStory = (tag: string, shows: string): StoryObj => ({
  args: { host: location.origin },
  loaders: async ({ args }) => {
    const host = String(args.host ?? '') || location.origin;
    return {
      host,
      isUp: (await new ArcadeClient({ host }).get('/api/health')).ok,
    };
  },
  render(_, context) {
    const { canvasElement, loaded } = context;
    if (!loaded.isUp) {
      return html`<section class="no-server" role="status" lang="en">
        <h1>No server answers at ${loaded.host}</h1>
        <p>
          Start one with <code>npm start</code>, then set <code>host</code> in the Controls panel to
          the address that it prints, such as <code>127.0.0.1:1999</code>.
        </p>
        <p>Every other story runs without one.</p>
      </section>`;
    }
    const element = canvasElement.querySelector<HTMLElement>(tag) ?? create(tag);
    applyControls(element, context);
    return element;
  },
  play: ({ canvasElement, loaded }) => drawn(canvasElement, loaded.isUp ? shows : '.no-server'),
});
