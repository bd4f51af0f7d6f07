import type { StoryObj } from '@storybook/web-components-vite';
import type { ScreenClass } from '../../components/account/screen.ts';
import { SCREENS, type ScreenName } from '../../components/account/screens.ts';
import { AccountGame } from '../../components/account/testing/account-game.ts';
import type { Transport } from '../../components/client/index.ts';
import { offline, online, stalled } from './server.ts';
import { story } from './story.ts';

/** Makes the device and the player that it holds, who may come with a partner's token. */
export type Arrange = () => Device | Promise<Device>;
type Device = Transport & { token?: string };

/** With no server, a dialog has only its own states to show. */
const WITHOUT_SERVER = new Map<Arrange, string>([
  [stalled, 'vira-dialog >> p[role=status]'],
  [offline, 'vira-dialog >> .notice button'],
]);

/** A story of one dialog, over a game that has nothing but an account. */
export const dialogStory = (
  load: () => Promise<{ default: ScreenClass }>,
  shows: string,
  arrange: Arrange = online,
  properties?: (game: AccountGame) => object,
): StoryObj =>
  story(WITHOUT_SERVER.get(arrange) ?? shows, async () => {
    const [transport] = await Promise.all([arrange(), load()]);
    const element = Object.assign(new AccountGame(), { transport, token: transport.token });
    const open = (): void => element.account.show(load, properties?.(element));
    return { element, act: () => element.updateComplete.then(open) };
  });

export const screenStory = (
  screen: ScreenName,
  arrange?: Arrange,
  shows = `vira-${screen}`,
): StoryObj => dialogStory(SCREENS[screen], shows, arrange);
