/*
 * Paints our SVG drawings on a canvas. The usual way, through an image, needs a `data:` or `blob:`
 * address, which a partner's security policy may forbid. It knows groups, paths, transforms,
 * opacity and gradient fills: all that the board's art is made of.
 */

type Pen = CanvasRenderingContext2D;

/** What a shape inherits from the groups around it, with the values that it starts from. */
const INHERITED = {
  fill: '#000',
  stroke: 'none',
  'stroke-width': '1',
  'fill-opacity': '1',
  'stroke-opacity': '1',
};

type Style = typeof INHERITED;

function styleOf(node: Element, outer: Style): Style {
  const style = { ...outer };
  for (const name of Object.keys(style) as (keyof Style)[]) {
    const value = node.getAttribute(name);
    if (value && value !== 'inherit') style[name] = value;
  }
  return style;
}

const numberOf = (node: Element, name: string, fallback: number): number =>
  Number(node.getAttribute(name) ?? fallback);

/** The gradient over a unit square. */
function gradientOf(pen: Pen, node: Element): CanvasGradient {
  const at = (name: string, fallback = 0): number => numberOf(node, name, fallback);
  const [x, y] = [at('cx', 0.5), at('cy', 0.5)];
  const gradient =
    node instanceof SVGRadialGradientElement
      ? pen.createRadialGradient(x, y, 0, x, y, at('r', 0.5))
      : pen.createLinearGradient(at('x1'), at('y1'), at('x2', 1), at('y2'));
  for (const stop of node.children) {
    const colour = stop.getAttribute('stop-color') ?? '#000';
    const isClear = stop.getAttribute('stop-opacity') === '0';
    gradient.addColorStop(numberOf(stop, 'offset', 0), isClear ? `${colour}00` : colour);
  }
  return gradient;
}

function fill(pen: Pen, node: SVGPathElement, path: Path2D, paint: string): void {
  const [, id, plain] = /^(?:url\(#(.+?)\))? ?(.*)$/.exec(paint) ?? [];
  const definition = id && node.ownerSVGElement?.getElementById(id);
  if (definition) {
    const { x, y, width, height } = node.getBBox();
    const unit = new Path2D();
    unit.addPath(path, { a: 1 / width, d: 1 / height, e: -x / width, f: -y / height });
    pen.save();
    pen.transform(width, 0, 0, height, x, y);
    pen.fillStyle = gradientOf(pen, definition);
    pen.fill(unit);
    pen.restore();
  } else if (plain && plain !== 'none') {
    pen.fillStyle = plain;
    pen.fill(path);
  }
}

function paintPath(pen: Pen, node: SVGPathElement, style: Style): void {
  const path = new Path2D(node.getAttribute('d') ?? '');
  const opacity = pen.globalAlpha;
  pen.globalAlpha = opacity * Number(style['fill-opacity']);
  fill(pen, node, path, style.fill);
  if (style.stroke === 'none') return;
  pen.globalAlpha = opacity * Number(style['stroke-opacity']);
  pen.lineCap = pen.lineJoin = 'round';
  pen.lineWidth = Number(style['stroke-width']);
  pen.strokeStyle = style.stroke;
  pen.stroke(path);
}

/** The node must be on the page, since a gradient is fitted to the box that the browser measures. */
export function paintSvg(pen: Pen, node: Element, outer = INHERITED): void {
  if (!(node instanceof SVGGraphicsElement)) return;
  const style = styleOf(node, outer);
  const matrix = node.transform.baseVal.consolidate()?.matrix;
  pen.save();
  if (matrix) pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  pen.globalAlpha *= numberOf(node, 'opacity', 1);
  if (node instanceof SVGPathElement) paintPath(pen, node, style);
  for (const child of node.children) paintSvg(pen, child, style);
  pen.restore();
}
