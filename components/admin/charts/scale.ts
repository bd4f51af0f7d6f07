/** Round values for an axis that holds zero and both extremes. `unit` is its finest step. */
export function ticksFor(low: number, high: number, unit: number): number[] {
  const [min, max] = [Math.min(0, low), Math.max(high, unit)];
  const rough = Math.max(unit, (max - min) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const sizes = [1, 2, ...(power > unit ? [2.5] : []), 5];
  const step = power * (sizes.find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(min / step);
  return Array.from({ length: Math.ceil(max / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** The unbroken stretches of a series, so that no line is drawn through what is unknown. */
export function stretchesOf(values: readonly (number | null)[]): [at: number, value: number][][] {
  const stretches: [number, number][][] = [];
  values.forEach((value, at) => {
    if (value === null) return;
    if (typeof values[at - 1] !== 'number') stretches.push([]);
    stretches.at(-1)?.push([at, value]);
  });
  return stretches;
}
