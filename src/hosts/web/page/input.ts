// Passes on the pointer, the keys and what is pasted, but for what belongs to a real control or to the browser.
import { byId } from "./dom";
import type { Tell } from "./program";

/** With Ctrl these reload, zoom, bookmark, paste, or work the tabs. */
const browsersControlKeys = new Set([
  "r",
  "+",
  "=",
  "-",
  "0",
  "d",
  "q",
  "v",
  "w",
  "t",
  "n",
  "l",
  "f",
  "tab",
  "pageup",
  "pagedown",
]);
/** With Ctrl these save, export, open and print. They are the program's wherever the keyboard is. */
const fileKeys = new Set(["s", "e", "o", "p"]);
const browsersKeys = new Set(["tab", "f5", "f6", "f11", "f12"]);

function isControl(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && target.matches("button, input, select, textarea");
}

function takesText(target: EventTarget | null): target is HTMLElement {
  return isControl(target) && target.matches("[type=text], textarea");
}

/** The program says which taps are the stray halves of double taps. No element hears of those. */
function guardTaps(nudge: Tell): void {
  const root = byId("controls");
  let isStray = false;
  const drop = (event: UIEvent): void => {
    // A click that counts no presses is the keyboard's.
    if (!isStray || (event.type === "click" && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const judge = ({ button, isPrimary, clientX, clientY, timeStamp }: PointerEvent): void => {
    isStray = button === 0 && isPrimary && nudge((program) => program.admitTap(clientX, clientY, timeStamp)) === false;
  };
  root.addEventListener("pointerdown", judge, { capture: true });
  for (const type of ["pointerdown", "touchstart", "mousedown", "click"] as const)
    root.addEventListener(type, drop, { capture: true, passive: false });
  // A screen reader may click with no pointer going down first, so the verdict must not outlast its tap.
  for (const type of ["click", "touchend"]) root.addEventListener(type, () => (isStray = false), { capture: true });
}

function watchPointer(tell: Tell, nudge: Tell): void {
  const root = byId("controls");
  let isDown = false;
  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    // A finger leaves the pointer where it last touched the stage, which is how a tap shows a chart's values.
    if (isControl(event.target) && !event.target.matches(".handle"))
      return void (event.pointerType !== "mouse" && nudge((program) => program.point("leave", 0, 0, event.timeStamp)));
    isDown = true;
    root.setPointerCapture(event.pointerId);
    tell((program) => program.point("down", event.clientX, event.clientY, event.timeStamp));
  });
  root.addEventListener("pointermove", (event) => {
    if (event.isPrimary && (isDown || event.pointerType === "mouse")) {
      nudge((program) => program.point("move", event.clientX, event.clientY, event.timeStamp));
    }
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    root.addEventListener(type, (event) => {
      if (!isDown || !event.isPrimary) return;
      isDown = false;
      tell((program) => program.point("up", event.clientX, event.clientY, event.timeStamp));
    });
  }
  root.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") nudge((program) => program.point("leave", 0, 0, event.timeStamp));
  });
  // Faded bars come back for the keyboard as they do for the pointer.
  root.addEventListener("focusin", ({ target, timeStamp }) => {
    if (!(target instanceof HTMLElement) || !target.matches(".bar :focus-visible")) return;
    const { x, y } = target.getBoundingClientRect();
    nudge((program) => program.point("move", x + 1, y + 1, timeStamp));
  });
}

/** Whether the element that has the keyboard needs this key itself. */
function isForControl({ target, key }: KeyboardEvent, wasTabbedTo: boolean): boolean {
  if (target instanceof HTMLTextAreaElement && key.startsWith("Page")) return true;
  if (/^F\d/.test(key)) return false;
  if (isControl(target) && target.matches("select, [type=range]") && /^(Arrow|Home|End)/.test(key)) return true;
  if (takesText(target)) return !["Escape", "PageUp", "PageDown"].includes(key);
  // A button that was only clicked keeps the keyboard too, and Space must then still run and pause.
  return isControl(target) && (key === "Enter" || key === " ") && (wasTabbedTo || target.closest(".dialog") !== null);
}

function watchKeys(tell: Tell): void {
  let isUsingPointer = false;
  addEventListener("pointerdown", () => (isUsingPointer = true));
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") isUsingPointer = false;
    const isAltGraph = event.getModifierState("AltGraph");
    const hasControl = (event.ctrlKey || event.metaKey) && !isAltGraph;
    const name = event.key.toLowerCase();
    const letter = /^[ -~]/.test(name) ? name : event.code.replace("Key", "").toLowerCase();
    const isBrowsers = hasControl
      ? browsersControlKeys.has(letter)
      : browsersKeys.has(name) || (event.altKey && !isAltGraph);
    const isFileKey = hasControl && fileKeys.has(letter);
    if (isBrowsers || event.defaultPrevented || event.isComposing) return;
    if (!isFileKey && isForControl(event, !isUsingPointer)) return;
    const isInField = takesText(event.target);
    if (isInField) event.target.closest<HTMLElement>("[tabindex]")?.focus();
    if (isInField && event.key === "Escape" && !event.target.closest(".dialog")) return;
    const isUsed = tell((program) => program.press(event.key, event.code, hasControl, event.shiftKey, event.repeat));
    if (isUsed || isFileKey) event.preventDefault();
  });
}

function watchPaste(tell: Tell): void {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const isInCell = event.target instanceof HTMLElement && event.target.matches(".cell");
    if (!text || (takesText(event.target) && !isInCell)) return;
    if (tell((program) => program.paste(text, isInCell))) event.preventDefault();
  });
}

/** `nudge` is like `tell`, but leaves the drawing to the next frame. */
export function watchInput(tell: Tell, nudge: Tell): void {
  guardTaps(nudge);
  watchPointer(tell, nudge);
  watchKeys(tell);
  watchPaste(tell);
}
