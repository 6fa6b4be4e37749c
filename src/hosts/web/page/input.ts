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
  "p",
  "tab",
  "pageup",
  "pagedown",
]);
const browsersKeys = new Set(["tab", "f5", "f6", "f11", "f12"]);

function isControl(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && target.matches("button, input, select, textarea");
}

function takesText(target: EventTarget | null): target is HTMLElement {
  return isControl(target) && target.matches("[type=text], textarea");
}

function watchPointer(tell: Tell, nudge: Tell): void {
  const root = byId("controls");
  let isDown = false;
  root.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    // A finger leaves the pointer where it last touched the stage, which is how a tap shows a chart's values.
    if (isControl(event.target) && !event.target.matches(".handle"))
      return void (event.pointerType !== "mouse" && nudge((program) => program.point("leave", 0, 0)));
    isDown = true;
    root.setPointerCapture(event.pointerId);
    tell((program) => program.point("down", event.clientX, event.clientY));
  });
  root.addEventListener("pointermove", (event) => {
    if (event.isPrimary && (isDown || event.pointerType === "mouse")) {
      nudge((program) => program.point("move", event.clientX, event.clientY));
    }
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    root.addEventListener(type, (event) => {
      if (!isDown || !event.isPrimary) return;
      isDown = false;
      tell((program) => program.point("up", event.clientX, event.clientY));
    });
  }
  root.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") nudge((program) => program.point("leave", 0, 0));
  });
  // Faded bars come back for the keyboard as they do for the pointer.
  root.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches(".bar :focus-visible")) return;
    const { x, y } = target.getBoundingClientRect();
    nudge((program) => program.point("move", x + 1, y + 1));
  });
}

/** Whether the element that has the keyboard needs this key itself. */
function isForControl({ target, key, ctrlKey, metaKey }: KeyboardEvent, wasTabbedTo: boolean): boolean {
  if (target instanceof HTMLTextAreaElement && key.startsWith("Page")) return true;
  if (/^F\d/.test(key)) return false;
  if (isControl(target) && target.matches("select, [type=range]") && /^(Arrow|Home|End)/.test(key)) return true;
  if (takesText(target))
    return !["Escape", "PageUp", "PageDown"].includes(key) && !((ctrlKey || metaKey) && "seo".includes(key));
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
    if (isBrowsers || event.defaultPrevented || event.isComposing || isForControl(event, !isUsingPointer)) return;
    const isInField = takesText(event.target);
    if (isInField) event.target.closest<HTMLElement>("[tabindex]")?.focus();
    if (isInField && event.key === "Escape" && !event.target.closest(".dialog")) return;
    if (tell((program) => program.press(event.key, event.code, hasControl, event.shiftKey, event.repeat)))
      event.preventDefault();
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
  watchPointer(tell, nudge);
  watchKeys(tell);
  watchPaste(tell);
}
