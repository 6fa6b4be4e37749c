// One real element for each control that the program draws. It is clear, and lies over the drawing.
import { make, setAttribute, setText } from "./dom";
import { Editor, type Python } from "./editor";
import type { Area, Control, ControlEventKind } from "./program";

export type Act = (id: number, kind: ControlEventKind, text?: string) => void;

export function place(element: HTMLElement, [x, y, width, height]: Area): void {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

function makeField({ id, role }: Control, act: Act): HTMLInputElement {
  const field = Object.assign(make("input"), { type: "text", autocomplete: "off", spellcheck: false, dir: "auto" });
  field.autocapitalize = "off";
  field.enterKeyHint = role === "cell" ? "next" : "done";
  field.addEventListener("focus", () => field.select());
  field.addEventListener(role === "field" ? "change" : "input", () => act(id, "write", field.value));
  field.addEventListener("keydown", (event) => {
    // A change can add the field that comes next, so it is reported before the browser chooses where Tab leads.
    if (event.key === "Tab" && role === "field") {
      field.blur();
      field.focus();
    }
    const moves: Record<string, ControlEventKind> = role === "cell" ? { ArrowUp: "up", ArrowDown: "down" } : {};
    const kind = event.key === "Enter" ? "enter" : moves[event.key];
    if (!kind || event.isComposing || role === "field") return;
    event.preventDefault();
    act(id, kind);
  });
  return field;
}

function makeChooser<Chooser extends HTMLInputElement | HTMLSelectElement>(
  chooser: Chooser,
  id: number,
  act: Act,
): Chooser {
  chooser.addEventListener("input", () => act(id, "write", chooser.value));
  return chooser;
}

/** The pointer drags it by way of the program. Keys and screen readers have these. */
function makeHandle(id: number, act: Act): HTMLElement {
  const handle = Object.assign(make("button"), { type: "button" });
  const ways: Record<string, ControlEventKind> = {
    ArrowUp: "up",
    ArrowDown: "down",
    ArrowLeft: "left",
    ArrowRight: "right",
  };
  handle.addEventListener("click", (event) => event.detail === 0 && act(id, "press"));
  handle.addEventListener("keydown", (event) => {
    const way = ways[event.key];
    if (!way) return;
    event.preventDefault();
    act(id, way);
  });
  return handle;
}

const editors = new WeakMap<HTMLElement, Editor>();

export function makeControl(control: Control, act: Act, python: Python): HTMLElement {
  const pressed = (element: HTMLElement): HTMLElement => {
    element.addEventListener("click", () => act(control.id, "press"));
    return element;
  };
  switch (control.role) {
    case "button":
    case "toggle":
    case "tab":
      return pressed(Object.assign(make("button"), { type: "button" }));
    case "checkbox":
      return pressed(Object.assign(make("input"), { type: "checkbox" }));
    case "field":
    case "liveField":
    case "cell":
      return makeField(control, act);
    case "editor": {
      const editor = new Editor(python, (text) => act(control.id, "write", text));
      editors.set(editor.element, editor);
      return editor.element;
    }
    case "choice":
      return makeChooser(make("select"), control.id, act);
    case "slider":
      return makeChooser(Object.assign(make("input"), { type: "range" }), control.id, act);
    case "heading":
      return make("h2");
    case "text":
      return make("p");
    case "picture":
      return Object.assign(make("div"), { role: "img" });
    case "handle":
      return control.name ? makeHandle(control.id, act) : make("div");
  }
}

function updateInput(input: HTMLInputElement, control: Control, before?: Control): void {
  if (control.role === "checkbox") {
    input.checked = control.isOn;
  } else if (control.role === "slider") {
    input.max = String(control.choices.length - 1);
    input.value = control.value;
    setAttribute(input, "aria-valuetext", control.choices[Number(control.value)] ?? null);
  } else {
    input.placeholder = control.choices[0] ?? "";
    input.inputMode = control.isNumeric ? "numeric" : "text";
    // What is being typed is left alone, unless the program has just changed the value itself.
    const isTypedIn = input === document.activeElement && control.value === before?.value;
    if (!isTypedIn && input.value !== control.value) input.value = control.value;
  }
}

export function updateControl(element: HTMLElement, control: Control, before?: Control): void {
  place(element, control.area);
  element.className = control.role;
  if (control.role === "editor") return editors.get(element)?.update(control);
  setAttribute(element, "aria-description", control.help || null);
  setAttribute(element, "disabled", control.isEnabled || !("disabled" in element) ? null : "");
  setAttribute(element, "aria-pressed", control.role === "toggle" ? String(control.isOn) : null);
  setAttribute(element, "aria-current", control.role === "tab" && control.isOn ? "page" : null);
  const isLabelled =
    element instanceof HTMLInputElement || element instanceof HTMLSelectElement || control.role === "picture";
  if (isLabelled) setAttribute(element, "aria-label", control.name);
  else setText(element, control.name);

  if (element instanceof HTMLInputElement) updateInput(element, control, before);
  if (element instanceof HTMLSelectElement) {
    if (control.choices.join("\n") !== before?.choices.join("\n")) {
      element.replaceChildren(...control.choices.map((choice, index) => new Option(choice, String(index))));
    }
    element.value = control.value;
  }
}
