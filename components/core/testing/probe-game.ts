import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { JogadasProtocol } from '../../../party/jogadas/protocol.ts';
import { baseStyles, rootStyles } from '../base.styles.ts';
import '../connection-notice.ts';
import { define } from '../define.ts';
import '../dialog.ts';
import { GameElement } from '../game-element.ts';
import { Motion } from '../motion.ts';
import '../mute-button.ts';
import { RequestController } from '../request-controller.ts';
import { RoomController } from '../room-controller.ts';
import { Sound } from '../sound.ts';
import { themeStyles } from '../theme.styles.ts';

/** The smallest game that uses every part of the core. */
export class ProbeGame extends GameElement {
  static override styles = [baseStyles, rootStyles, themeStyles];

  @state() hasDialog = false;

  connections = 0;
  readonly room = new RoomController<JogadasProtocol>(this, { opened: () => this.connections++ });
  readonly request = new RequestController(this);
  readonly motion = new Motion(this);
  readonly sound = new Sound(this);

  protected override begin(): void {
    this.room.visit('jogadas', this.client.roomId('probe'));
  }

  protected override renderGame(): TemplateResult {
    const dialog = html`<vira-dialog
      heading="Regras"
      closable
      @close=${() => (this.hasDialog = false)}
    >
      <button data-focus>Entendi</button>
    </vira-dialog>`;
    return html`<button @click=${() => (this.hasDialog = true)}>Abrir</button>
      <vira-mute></vira-mute>
      <vira-connection
        .status=${this.room.status}
        .problem=${this.room.problem}
        @retry=${() => this.room.retry()}
      ></vira-connection>
      ${this.hasDialog ? dialog : nothing}`;
  }
}

define('probe-game', ProbeGame);
