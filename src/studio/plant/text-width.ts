const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
pen.font = `13px ${getComputedStyle(document.body).fontFamily}`;

/** In the flowsheet's own units, as this machine's font draws it. */
export function textWidth(text: string): number {
  return pen.measureText(text).width;
}
