// The editor: a real text area with clear letters, over the same text in the program's colours.
import { make, setAttribute } from "./dom";
import { tr } from "./messages";
import type { Control } from "./program";

/** The program's answers, which are the desktop's too. */
export interface Python {
  /** JSON: for each line, pairs of a text and the name of its ink. */
  colour(source: string): string;
  indentAfter(before: string): string;
}

const indent = "    ";
/** Past this many lines the code is shown plain, which keeps typing quick. */
const mostColoured = 2000;

export class Editor {
  readonly element = make("div");
  private readonly area = make("textarea");
  private readonly colours = make("pre");
  private shown: string | null = null;
  private takesTab = false;

  constructor(
    private readonly python: Python,
    write: (text: string) => void,
  ) {
    Object.assign(this.area, { spellcheck: false, autocapitalize: "off", autocomplete: "off", wrap: "off" });
    this.area.setAttribute("autocorrect", "off");
    this.colours.ariaHidden = "true";
    this.element.append(this.colours, this.area);
    this.area.addEventListener("scroll", () => this.colours.scrollTo(this.area.scrollLeft, this.area.scrollTop));
    this.area.addEventListener("input", () => write(this.area.value));
    // A phone's keyboard sends no key for Enter, but it does send this.
    this.area.addEventListener("beforeinput", (event) => {
      if (event.inputType !== "insertLineBreak") return;
      event.preventDefault();
      this.type(`\n${python.indentAfter(this.area.value.slice(0, this.area.selectionStart))}`);
    });
    // Tab indents only once someone works in the text, so that tabbing through the page is never caught here.
    for (const type of ["pointerdown", "input"]) this.area.addEventListener(type, () => (this.takesTab = true));
    this.area.addEventListener("blur", () => (this.takesTab = false));
    this.area.addEventListener("keydown", (event) => {
      if (event.key !== "Tab" || !this.takesTab) return;
      event.preventDefault();
      this.shiftLines(!event.shiftKey);
    });
  }

  update(control: Control): void {
    setAttribute(this.area, "aria-label", control.name);
    setAttribute(this.area, "aria-description", control.help || tr("Esc leaves the editor"));
    setAttribute(this.area, "aria-invalid", String(control.help !== ""));
    if (this.area.value !== control.value) this.area.value = control.value;
    if (this.shown !== control.value) this.colour(control.value);
    this.colours.querySelector(".marked")?.classList.remove("marked");
    this.colours.children[control.markedLine - 1]?.classList.add("marked");
  }

  private colour(source: string): void {
    this.shown = source;
    const isPlain = source.split("\n").length > mostColoured;
    this.element.dataset.plain = String(isPlain);
    const lines = isPlain ? [] : (JSON.parse(this.python.colour(source)) as [string, string][][]);
    this.colours.replaceChildren(
      ...lines.map((stretches) => {
        const line = make("div");
        line.append(...stretches.map(([text, className]) => Object.assign(make("span", text), { className })));
        return line;
      }),
    );
    this.colours.scrollTo(this.area.scrollLeft, this.area.scrollTop);
  }

  /** In the one way that the browser's own Undo remembers. */
  private type(text: string): void {
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  private shiftLines(isDeeper: boolean): void {
    const { value, selectionStart, selectionEnd } = this.area;
    if (isDeeper && selectionStart === selectionEnd) return this.type(indent);
    const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
    const lines = value.slice(start, selectionEnd);
    const shifted = isDeeper ? lines.replace(/^(?=.)/gm, indent) : lines.replace(/^ {1,4}/gm, "");
    if (shifted === lines) return;
    this.area.setSelectionRange(start, selectionEnd);
    this.type(shifted);
    if (selectionStart < selectionEnd) this.area.setSelectionRange(start, start + shifted.length);
  }
}
