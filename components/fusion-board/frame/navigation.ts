import type { Game } from '../game.ts';
import { PAGES, type PageName } from '../pages.ts';
import type { FusionScreen } from '../screen.ts';

/** Which page is open. Pages stay alive, so a return is instant; the host's address never changes. */
export class Navigation {
  name: PageName = 'home';
  /** The open page's script did not come. */
  hasFailed = false;

  #alive = new Map<PageName, FusionScreen>();
  #properties?: object;

  constructor(private readonly game: Game) {}

  /** Absent until its script has come. */
  get page(): FusionScreen | undefined {
    return this.#alive.get(this.name);
  }

  begin(): void {
    this.#alive = new Map();
    this.name = 'home';
    this.hasFailed = false;
    this.#properties = undefined;
  }

  open(name: PageName, properties?: object): void {
    this.name = name;
    this.#properties = properties;
    if (this.page) Object.assign(this.page, properties);
    this.retry();
  }

  retry(): void {
    const { name, game } = this;
    this.hasFailed = false;
    game.game.requestUpdate();
    this.load(name).catch(() => {
      this.hasFailed = name === this.name;
      game.game.requestUpdate();
    });
  }

  /** Makes a page ahead of its first visit. */
  async load(name: PageName): Promise<void> {
    const { default: Page } = await PAGES[name]();
    if (this.#alive.has(name)) return;
    const properties = name === this.name ? this.#properties : undefined;
    this.#alive.set(name, Object.assign(new Page(), properties, { game: this.game }));
    this.game.game.requestUpdate();
  }
}
