import { define } from '../core/define.ts';
import { JogadasMachine } from './jogadas-machine.ts';

define('jogadas-machine', JogadasMachine);

declare global {
  interface HTMLElementTagNameMap {
    'jogadas-machine': JogadasMachine;
  }
}

export { JogadasMachine };
