import type { WidthOf } from './names.ts';

function measuring(weight: number): WidthOf {
  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.font = `${weight} 13px ${getComputedStyle(document.body).fontFamily}`;
  return (text) => pen.measureText(text).width;
}

/** In the flowsheet's own units, as this machine's font draws it. */
export const textWidth = measuring(400);
export const boldWidth = measuring(600);
