// Sets the letters that the program's own font lacks, in the browser's fonts.
import { make } from "./dom";
import type { DrawnRun } from "./program";

const canvas = make("canvas");

function pen(isBold: boolean, isRightToLeft: boolean, pixels: number): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser gives no canvas for text");
  context.font = `${isBold ? 600 : 400} ${pixels}px system-ui, sans-serif`;
  context.direction = isRightToLeft ? "rtl" : "ltr";
  context.textAlign = "left";
  return context;
}

/** A browser does not say that it lacks a letter, but most draw the same box for each that they lack. */
function isLacking(letter: string): boolean {
  const ink = (text: string): string => drawRun(text, false, false, 16, 0).pixels.join();
  return /^[\p{L}\p{N}\p{S}\p{Co}]$/u.test(letter) && ink(letter) === ink("\u{10fffd}");
}

export function measureRun(text: string, isBold: boolean, isRightToLeft: boolean): number | null {
  return isLacking(text) ? null : pen(isBold, isRightToLeft, 100).measureText(text).width / 100;
}

export function drawRun(
  text: string,
  isBold: boolean,
  isRightToLeft: boolean,
  pixels: number,
  shift: number,
): DrawnRun {
  const ink = pen(isBold, isRightToLeft, pixels).measureText(text);
  const left = -Math.ceil(ink.actualBoundingBoxLeft) - 1;
  const top = -Math.ceil(ink.actualBoundingBoxAscent) - 1;
  const width = (canvas.width = Math.max(1, Math.ceil(ink.actualBoundingBoxRight) + 2 - left));
  const height = (canvas.height = Math.max(1, Math.ceil(ink.actualBoundingBoxDescent) + 1 - top));
  const context = pen(isBold, isRightToLeft, pixels);
  context.fillText(text, shift - left, -top);
  return { left, top, width, height, pixels: context.getImageData(0, 0, width, height).data };
}
