import { download } from './download.ts';

const SVG = 'http://www.w3.org/2000/svg';
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linejoin',
  'paint-order',
  'opacity',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
];
const PNG_SCALE = 2;
const LINE_PX = 20;
/** No less than the mean width of a caption's letters. */
const LETTER_PX = 7.5;
const MARGIN_PX = 12;

export interface CaptionLine {
  readonly text: string;
  /** Any CSS colour, tokens included. */
  readonly color: string;
}

function element(tag: string, attributes: Readonly<Record<string, string | number>>): Element {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** Replaces tokens and classes by the values that they have on the page, so that the file stands alone. */
function inlinePaint(picture: Element): void {
  document.body.append(picture);
  const parts = [...picture.querySelectorAll('*')];
  const paints = parts.map((part) => {
    const style = getComputedStyle(part);
    return PAINT.map((name) => [name, style.getPropertyValue(name)]);
  });
  picture.remove();
  parts.forEach((part, index) => {
    part.removeAttribute('class');
    part.removeAttribute('style');
    for (const [name, value] of paints[index]) part.setAttribute(name, value);
  });
}

/** Breaks at spaces, and inside a word that is longer than a line. */
function wrapped({ text, color }: CaptionLine, width: number): CaptionLine[] {
  const letters = Math.max(1, Math.floor((width - 2 * MARGIN_PX) / LETTER_PX));
  const lines = text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, 'gu')) ?? [];
  return lines.map((line) => ({ text: line, color }));
}

function standalone(svg: SVGSVGElement, lines: readonly CaptionLine[]): string {
  const { width, height } = svg.viewBox.baseVal;
  const caption = lines.flatMap((line) => wrapped(line, width));
  const picture = element('svg', { width, height: height + caption.length * LINE_PX + (caption.length > 0 ? 8 : 0) });
  const drawing = svg.cloneNode(true) as Element;
  drawing.setAttribute('width', String(width));
  drawing.setAttribute('height', String(height));
  picture.append(element('rect', { width: '100%', height: '100%', fill: 'var(--surface)' }), drawing);
  caption.forEach(({ text, color }, index) => {
    const line = element('text', { x: MARGIN_PX, y: height + (index + 0.8) * LINE_PX, fill: color, 'font-size': 13 });
    line.textContent = text;
    picture.append(line);
  });
  inlinePaint(picture);
  return new XMLSerializer().serializeToString(picture);
}

async function rasterize(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

/** Downloads a drawing that has a `viewBox`, with the caption's lines beneath it. */
export async function exportImage(
  svg: SVGSVGElement,
  stem: string,
  format: 'svg' | 'png',
  caption: readonly CaptionLine[] = [],
): Promise<void> {
  const file = new Blob([standalone(svg, caption)], { type: 'image/svg+xml' });
  download(`${stem}.${format}`, format === 'svg' ? file : await rasterize(file));
}
