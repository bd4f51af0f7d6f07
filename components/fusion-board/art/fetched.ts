import { until } from 'lit/directives/until.js';

type Drawer<Module> = (draw: (module: Module) => unknown, standIn: unknown) => unknown;

/**
 * Draws with a script that is fetched on first use: nothing until it comes, and at once from then
 * on. If it cannot be fetched, the stand-in is shown and the next drawing asks again.
 */
export function fetched<Module>(load: () => Promise<Module>): Drawer<Module> {
  let module: Module | undefined;
  return (draw, standIn) =>
    module
      ? draw(module)
      : until(
          load().then(
            (loaded) => draw((module = loaded)),
            () => standIn,
          ),
        );
}
