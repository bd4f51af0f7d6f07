// A program of its own, since loading the library replaces `Array.from` and other built-ins.
import match3 from 'match3';

const SIZE = 8;
const CELLS = [...Array(SIZE * SIZE).keys()].map((i) => [Math.floor(i / SIZE), i % SIZE]);
const SWAPS = CELLS.flatMap(([row, column]) =>
  [
    [row + 1, column],
    [row, column + 1],
  ]
    .filter((to) => Math.max(...to) < SIZE)
    .map((to) => [[row, column], to]),
);

function isInLine(orbs, [row, column]) {
  const run = (down, across) => {
    let length = 0;
    const at = (steps) => orbs[row + down * steps]?.[column + across * steps];
    while (at(length + 1) === at(0)) length++;
    return length;
  };
  return run(1, 0) + run(-1, 0) >= 2 || run(0, 1) + run(0, -1) >= 2;
}

/** The library lists no moves, so they are found here, off the clock. */
function legalSwaps(orbs) {
  const exchange = ([[a, b], [c, d]]) => ([orbs[a][b], orbs[c][d]] = [orbs[c][d], orbs[a][b]]);
  return SWAPS.filter((swap) => {
    exchange(swap);
    const isLegal = swap.some((cell) => isInLine(orbs, cell));
    exchange(swap);
    return isLegal;
  });
}

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Random legal swaps on 8 × 8 with six colours, as for the arcade's engine. */
function measure(seconds) {
  const board = new match3.Board(SIZE, SIZE, [0, 1, 2, 3, 4, 5]);
  let [moves, waves, cascadeMs, searchMs] = [0, 0, 0, 0];
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    const legal = legalSwaps(board.orbs);
    if (legal.length === 0) {
      board.shuffle();
      continue;
    }
    const swap = legal[Math.floor(Math.random() * legal.length)];
    let start = cpuMs();
    board.swap(swap);
    do {
      // Its spare tiles would be the same in every wave, so they are dealt anew, off the clock.
      const paused = cpuMs();
      board.attic.generateOrbs();
      start += cpuMs() - paused;
      board.evaluate();
      waves++;
    } while (board.hasMatch());
    const resolved = cpuMs();
    if (board.needsShuffle()) board.shuffle();
    cascadeMs += resolved - start;
    searchMs += cpuMs() - resolved;
    moves++;
  }
  return {
    cascadesPerSecond: (moves * 1000) / cascadeMs,
    movesPerSecond: (moves * 1000) / (cascadeMs + searchMs),
    wavesPerMove: waves / moves,
  };
}

const WARM_UP_SECONDS = 1;
measure(WARM_UP_SECONDS);
console.log(JSON.stringify(measure(Number(process.argv[2]))));
