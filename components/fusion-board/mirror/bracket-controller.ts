import type { BracketView } from '../../../party/fusion/rules/bracket/view.ts';
import type { BracketProtocol } from '../../../party/fusion/protocol.ts';
import { RoomController } from '../../core/room-controller.ts';
import type { FusionScreen } from '../screen.ts';

/** Keeps a screen up to date with one bracket, for as long as the screen is shown. */
export class BracketController {
  /** Absent until the bracket has spoken. It outlasts a lost connection. */
  view?: BracketView;

  readonly #room: RoomController<BracketProtocol>;
  #bracketId?: string;

  constructor(host: FusionScreen) {
    this.#room = new RoomController(
      {
        get client() {
          return host.game.game.client;
        },
        get updateComplete() {
          return host.updateComplete;
        },
        emit: (name, detail) => host.game.game.emit(name, detail),
        addController: (controller) => host.addController(controller),
        removeController: (controller) => host.removeController(controller),
        requestUpdate: () => host.requestUpdate(),
      },
      {
        quiet: true,
        message: ({ view }) => {
          this.view = view;
          host.requestUpdate();
        },
      },
    );
  }

  get connection(): Pick<RoomController<BracketProtocol>, 'status' | 'problem' | 'retry'> {
    return this.#room;
  }

  /** It can be called on every update: only another id changes anything. */
  follow(bracketId: string | undefined): void {
    if (bracketId === this.#bracketId) return;
    this.#bracketId = bracketId;
    this.view = undefined;
    if (bracketId) this.#room.join('bracket', bracketId);
    else this.#room.leave();
  }
}
