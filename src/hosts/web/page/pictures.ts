// The browser's own decoders, for SVG, WebP and TIFF. An SVG is only ever loaded as an image, in which a browser runs
// no script and fetches nothing.
import { make } from "./dom";
import type { Size } from "./program";

interface Decoded {
  bytes: Uint8Array;
  image: HTMLImageElement;
  size: Size;
}

/** The three pictures in use, and those that are waiting to be told what they are. */
const mostKept = 12;
const mostPixels = 100e6;
const decoded: Decoded[] = [];
/** Starts the file of all that Monty keeps, which may hold pictures. */
const backupKey = "all-that-monty-keeps";

function find(bytes: Uint8Array): Decoded | undefined {
  const index = decoded.findIndex(
    (each) => each.bytes.length === bytes.length && each.bytes.every((byte, at) => byte === bytes[at]),
  );
  if (index > 0) decoded.unshift(...decoded.splice(index, 1));
  return index < 0 ? undefined : decoded[0];
}

async function load(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  const address = URL.createObjectURL(blob);
  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject, src: address }));
  } finally {
    URL.revokeObjectURL(address);
  }
  return image;
}

/** In CSS pixels. Nothing for a percentage, which leaves the size to the view box. */
function lengthOf(text: string | null): number | undefined {
  const units: Record<string, number> = {
    "": 1,
    px: 1,
    pt: 4 / 3,
    pc: 16,
    in: 96,
    cm: 96 / 2.54,
    mm: 96 / 25.4,
    em: 16,
    ex: 8,
  };
  const [, number, unit] = /^\s*([\d.eE+]*\d)\s*([a-z]*)\s*$/.exec(text ?? "") ?? [];
  return Number(number) * (units[unit ?? ""] ?? NaN) || undefined;
}

async function loadDrawing(bytes: Uint8Array): Promise<Decoded> {
  const named = /^[^>]*encoding=["']([\w-]+)/.exec(new TextDecoder().decode(bytes.subarray(0, 200)))?.[1];
  let text = new TextDecoder(named?.startsWith("UTF-16") ? "utf-8" : named).decode(bytes).trimStart();
  if (!/<svg[^>]*\sxmlns=/.test(text)) text = text.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  const drawing = new DOMParser().parseFromString(text, "image/svg+xml");
  const root = drawing.documentElement;
  if (!(root instanceof SVGSVGElement) || drawing.querySelector("parsererror")) throw new Error("not an SVG");

  const [, , across = 0, down = 0] = (root.getAttribute("viewBox") ?? "")
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const hasView = across > 0 && down > 0;
  const [width, height] = [lengthOf(root.getAttribute("width")), lengthOf(root.getAttribute("height"))];
  const wide = width ?? (hasView ? ((height ?? down) * across) / down : 512);
  const size = { width: wide, height: height ?? (hasView ? (wide * down) / across : 512) };
  // With a view box and a modest size of its own, every browser draws it sharp at any other.
  if (!hasView) root.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
  const zoom = 2048 / Math.max(size.width, size.height);
  root.setAttribute("width", String(size.width * zoom));
  root.setAttribute("height", String(size.height * zoom));
  return {
    bytes,
    size,
    image: await load(new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" })),
  };
}

/** Gets ready for the program to ask. What cannot be decoded is left for the program to explain. */
export async function prepare(bytes: Uint8Array): Promise<void> {
  const start = new TextDecoder().decode(bytes.subarray(0, 8192));
  try {
    if (/^(RIFF|II[*+]|MM\0)/.test(start)) {
      const image = await load(new Blob([bytes.slice()]));
      decoded.unshift({ bytes, image, size: { width: image.naturalWidth, height: image.naturalHeight } });
    } else if (start.startsWith(`{"${backupKey}"`)) {
      const backup = JSON.parse(new TextDecoder().decode(bytes)) as Record<string, Record<string, { base64?: string }>>;
      for (const { base64 } of Object.values(backup[backupKey] ?? {}))
        if (base64) await prepare(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
    } else if (start.trimStart().startsWith("<") && !start.includes('id="monty-recipe"')) {
      decoded.unshift(await loadDrawing(bytes));
    }
  } catch {
    return;
  }
  decoded.splice(mostKept);
}

export function measurePicture(bytes: Uint8Array): Size | null {
  return find(bytes)?.size ?? null;
}

export function drawPicture(bytes: Uint8Array, width: number, height: number): Uint8ClampedArray | null {
  const image = find(bytes)?.image;
  const context = Object.assign(make("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
  if (!image || !context || width * height > mostPixels) return null;
  try {
    context.scale(width / image.naturalWidth, height / image.naturalHeight);
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  } catch {
    return null;
  }
}
