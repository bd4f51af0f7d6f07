import { Ticker, toNextSecond } from '../../core/ticker.ts';
import type { FusionScreen } from '../screen.ts';

/**
 * Renders a screen each second, since bars fill and prices fall. It goes on until the server says
 * that every egg is ready, so a timer that a change of the device's clock threw off comes right again.
 */
export function tickWhileHatching(screen: FusionScreen): void {
  new Ticker(
    screen,
    () => screen.game.game,
    () =>
      screen.me.hatch.hatchingSlots.flatMap((slot) =>
        slot.status === 'hatching' ? toNextSecond(Math.max(0, slot.endAt - screen.game.now())) : [],
      ),
  );
}
