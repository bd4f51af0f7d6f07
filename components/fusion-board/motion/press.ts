import { overlap, type Box, type Stamp } from './damage.ts';

/** Draws the part of each stamp that is inside a box. */
export function press(pen: CanvasRenderingContext2D, stamps: Stamp[], within: Box): void {
  if (within.bottom <= within.top) return;
  let [alpha, isSmooth] = [1, true];
  pen.save();
  pen.beginPath();
  pen.rect(within.left, within.top, within.right - within.left, within.bottom - within.top);
  pen.clip();
  for (const { bitmap, x, y, across, down, rotation, opacity, box } of stamps) {
    if (!overlap(box, within)) continue;
    const { image, width, height } = bitmap;
    if (opacity !== alpha) pen.globalAlpha = alpha = opacity;
    if (bitmap.isSmooth !== isSmooth) pen.imageSmoothingEnabled = isSmooth = bitmap.isSmooth;
    if (rotation === 0 && across > 0 && down > 0) {
      pen.drawImage(
        image,
        x + bitmap.x * across,
        y + bitmap.y * down,
        width * across,
        height * down,
      );
      continue;
    }
    const cos = Math.cos((rotation * Math.PI) / 180);
    const sin = Math.sin((rotation * Math.PI) / 180);
    pen.setTransform(cos * across, sin * across, -sin * down, cos * down, x, y);
    pen.drawImage(image, bitmap.x, bitmap.y, width, height);
    pen.resetTransform();
  }
  pen.restore();
}
