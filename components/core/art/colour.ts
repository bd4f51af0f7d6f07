/** A colour written `#rrggbb`. */
export type Colour = `#${string}`;

type Channels = [red: number, green: number, blue: number];

function channels(colour: Colour): Channels {
  const read = (at: number): number => parseInt(colour.slice(at, at + 2), 16) / 255;
  return [read(1), read(3), read(5)];
}

function written(values: number[]): Colour {
  const pairs = values.map((value) =>
    Math.round(value * 255)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${pairs.join('')}`;
}

function toHsl(colour: Colour): { hue: number; saturation: number; lightness: number } {
  const [red, green, blue] = channels(colour);
  const peak = Math.max(red, green, blue);
  const chroma = peak - Math.min(red, green, blue);
  const lightness = peak - chroma / 2;
  if (chroma === 0) return { hue: 0, saturation: 0, lightness };
  let sector = (red - green) / chroma + 4;
  if (peak === red) sector = (green - blue) / chroma + 6;
  else if (peak === green) sector = (blue - red) / chroma + 2;
  const saturation = chroma / (1 - Math.abs(2 * lightness - 1));
  return { hue: (sector * 60) % 360, saturation, lightness };
}

function fromHsl(hue: number, saturation: number, lightness: number): Colour {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return written(
    [0, 8, 4].map((offset) => {
      const k = (offset + 12 + hue / 30) % 12;
      return lightness - reach * Math.max(-1, Math.min(k - 3, 9 - k, 1));
    }),
  );
}

/** Darkens as a painter does: warm hues lean to red and cool ones to blue, so shadows stay rich. */
function deepen(colour: Colour, darken: (lightness: number) => number, degrees: number): Colour {
  const { hue, saturation, lightness } = toHsl(colour);
  const warm = hue < 70 || hue > 260;
  const leaning = hue + (warm ? -degrees : degrees);
  return fromHsl(leaning, Math.min(0.85, saturation * 0.88), darken(lightness));
}

/** The colour `amount` (0 to 1) of the way from one to the other. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  const target = channels(to);
  return written(channels(from).map((value, i) => value + ((target[i] ?? 0) - value) * amount));
}

/** The side of a shape that faces away from the light. */
export const shade = (colour: Colour): Colour => deepen(colour, (light) => light * 0.84, 7);

/** The outline that goes with a fill. */
export const ink = (colour: Colour): Colour => deepen(colour, (light) => 0.06 + light * 0.27, 14);

export const NIGHT = '#0b1240';
export const WHITE = '#ffffff';
export const LIME = '#b6f23a';
