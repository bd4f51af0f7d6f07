import type { ReactiveController } from 'lit';
import type { Cell, Slide } from '../../../party/fusion/rules/board.ts';
import { isDragon } from '../../../party/fusion/rules/piece.ts';
import { legalSwaps } from '../../../party/fusion/rules/swap.ts';
import { Timelines } from '../../core/timelines.ts';
import { isUnseen, watchVisibility } from '../../core/visibility.ts';
import { shoutLook } from './captions.ts';
import { repertoire } from './looks.ts';
import { Script, type Move } from './script.ts';
import { spotOf } from './sprite.ts';
import { summonable } from './summon.ts';
import type { Theatre, Venue } from './theatre.ts';

const BEAT_MS = 3000;
const PICKED = 1.16;

const twice = (there: Omit<Move, 'duration'>, back: Omit<Move, 'duration'>): Move[] =>
  [there, back, there, back].map((pose) => ({ ...pose, duration: 0.2, ease: 'smooth' }));

/**
 * Keeps a board at rest alive: its dragons stir, and a swap nudges for a player who is stuck. It
 * works in beats, with nothing drawn between them, to spare the battery.
 */
export class Idler implements ReactiveController {
  readonly #host: Venue;
  readonly #theatre: Theatre;
  readonly #motion: Timelines;
  #timer?: ReturnType<typeof setTimeout>;
  #picked?: Cell;

  constructor(host: Venue, theatre: Theatre) {
    this.#host = host;
    this.#theatre = theatre;
    this.#motion = new Timelines(host);
    host.addController(this);
    watchVisibility(host, () => host.requestUpdate());
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  /** The board is at rest, with this cell picked and this swap pointed at. */
  rest(picked: Cell | undefined, hint: Slide | undefined): void {
    this.stop();
    if (!this.#host.isConnected) return;
    this.#scale((this.#picked = picked), PICKED);
    if (isUnseen(this.#host)) return;
    const { board, kit, status } = this.#host.frame.view;
    const { easel, locale } = this.#theatre;
    // Words that are painted ahead are kept, so they wait for their typeface.
    const words = document.fonts.status === 'loaded' ? locale.t.praise : [];
    const praise = words.map((word) => shoutLook(word, board.columns));
    easel.sheet.prepare([...repertoire(), ...praise, ...summonable(board)]);
    if (picked !== undefined || this.#motion.isInstant) return;
    if (status.type !== 'playing' || this.#host.readonly) return;
    // Where Dica is in the kit, finding a move is its job.
    const nudge = (beats: number): Slide | undefined =>
      hint ?? (beats > 1 && kit === 'a' ? legalSwaps(board, 1)[0] : undefined);
    const wait = (beats: number): void => {
      this.#timer = setTimeout(() => {
        this.#theatre.perform(this.#stir(nudge(beats)), undefined, this.#motion);
        wait(beats + 1);
      }, BEAT_MS);
    };
    wait(1);
  }

  /** Puts every piece back as it was. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#theatre.easel.sheet.pause();
    this.#motion.finish();
    this.#scale(this.#picked, 1);
    this.#picked = undefined;
  }

  #scale(cell: Cell | undefined, scale: number): void {
    const { tiles, redraw } = this.#theatre.easel;
    const sprite = cell === undefined ? undefined : tiles.at(cell);
    if (!sprite) return;
    sprite.scale = scale;
    redraw();
  }

  #stir(swap: Slide | undefined): Script {
    const script = new Script();
    const { board } = this.#host.frame.view;
    const { easel, isLavish } = this.#theatre;
    for (const [cell, piece] of board.pieces.entries()) {
      const sprite = easel.tiles.at(cell);
      if (!sprite) continue;
      if (swap && (cell === swap.from || cell === swap.to)) {
        const [home, away] = [spotOf(board, cell), spotOf(board, swap.from + swap.to - cell)];
        const lean = { x: home.x + (away.x - home.x) / 7, y: home.y + (away.y - home.y) / 7 };
        script.move(sprite, 0, ...twice({ ...lean, scale: 1.08 }, { ...home, scale: 1 }));
      } else if (isLavish && isDragon(piece)) {
        script.move(sprite, 0, ...twice({ scale: 1.1 }, { scale: 1 }));
      }
    }
    return script;
  }
}
