// Keeps the document in step with the program's outline, and the keyboard's place through every change.
import { type Act, makeControl, place, updateControl } from "./controls";
import { arrange, byId, make, setAttribute } from "./dom";
import type { Python } from "./editor";
import type { Control, Outline, Section } from "./program";

const landmarks = { bar: "navigation", stage: "region", panel: "region", dialog: "dialog", notice: "region" };

interface Shown {
  element: HTMLElement;
  control?: Control;
}

interface ShownSection {
  element: HTMLElement;
  /** As tall as all that scrolls, so that the browser does the scrolling. */
  content: HTMLElement;
  scroll: number;
  controls: Map<string, Shown>;
}

export class Mirror {
  private readonly root = byId("controls");
  private sections = new Map<number, ShownSection>();
  /** Where the keyboard was when a dialog took it. */
  private opener: { section: number; key: string } | null = null;
  /** A field reports its change on being left, when the next control has yet to get the keyboard. */
  private isLeavingField = false;

  constructor(
    private readonly act: Act,
    private readonly python: Python,
  ) {
    this.root.addEventListener("change", () => (this.isLeavingField = !this.findFocus()), { capture: true });
    this.root.addEventListener("change", () => (this.isLeavingField = false));
  }

  present(outline: Outline): void {
    const held = this.findFocus();
    const hadDialog = this.root.querySelector("[role=dialog]");
    this.sections = new Map(outline.sections.map((section) => [section.id, this.updateSection(section)]));
    arrange(
      this.root,
      [...this.sections.values()].map((section) => section.element),
    );
    for (const section of outline.sections) this.followScroll(section);

    const dialog = this.root.querySelector<HTMLElement>("[role=dialog]");
    if (dialog && !hadDialog) this.opener = held;
    const asked = outline.sections
      .flatMap((section) => [...(this.sections.get(section.id)?.controls.values() ?? [])])
      .find((shown) => shown.control?.id === outline.focus);
    if (asked) asked.element.focus();
    if (this.isLeavingField || this.root.contains(document.activeElement)) return;
    if (dialog) dialog.focus();
    else this.restoreFocus(hadDialog ? this.opener : held);
  }

  private findFocus(): { section: number; key: string } | null {
    for (const [section, { controls }] of this.sections) {
      for (const [key, { element }] of controls) if (element === document.activeElement) return { section, key };
    }
    return null;
  }

  /** A move that is made goes from the stage, and the keyboard passes to the next that is offered. */
  private restoreFocus(lost: { section: number; key: string } | null): void {
    if (!lost) return;
    const section = this.sections.get(lost.section);
    const home = section?.element ?? this.root.querySelector<HTMLElement>(".stage");
    const next = section?.controls.get(lost.key)?.element ?? home?.querySelector<HTMLElement>("button:enabled");
    (next ?? home)?.focus({ preventScroll: true });
  }

  private makeSection(id: number): ShownSection {
    const shown = { element: make("div"), content: make("div"), scroll: 0, controls: new Map<string, Shown>() };
    shown.element.append(shown.content);
    shown.element.addEventListener("scroll", () => {
      if (Math.abs(shown.element.scrollTop - shown.scroll) < 0.5) return;
      shown.scroll = shown.element.scrollTop;
      this.act(id, "scroll", String(Math.round(shown.scroll * devicePixelRatio)));
    });
    return shown;
  }

  private updateSection(section: Section): ShownSection {
    const shown = this.sections.get(section.id) ?? this.makeSection(section.id);
    const { element, content } = shown;
    element.className = section.mostScroll > 0 ? `${section.role} scrolls` : section.role;
    // A list with nothing in it to tab to must still scroll by keys.
    const isOnlyText = section.controls.every(({ role }) => role === "text");
    element.tabIndex = isOnlyText && section.mostScroll > 0 ? 0 : -1;
    setAttribute(element, "role", landmarks[section.role]);
    setAttribute(element, "aria-label", section.name);
    setAttribute(element, "aria-modal", section.role === "dialog" ? "true" : null);
    place(element, section.area);
    content.style.height = `${section.area[3] + section.mostScroll}px`;

    const controls = new Map<string, Shown>();
    for (const control of section.controls) {
      const key = `${control.role} ${control.id}`;
      const known = shown.controls.get(key) ?? { element: makeControl(control, this.act, this.python) };
      updateControl(known.element, control, known.control);
      controls.set(key, { element: known.element, control });
    }
    shown.controls = controls;
    arrange(
      content,
      [...controls.values()].map((each) => each.element),
    );
    return shown;
  }

  /** The program scrolls too: for its own scroll bar, and to bring a cell into view. */
  private followScroll(section: Section): void {
    const shown = this.sections.get(section.id);
    if (!shown || Math.abs(section.scroll - shown.scroll) < 1.5) return;
    shown.element.scrollTop = shown.scroll = section.scroll;
  }
}
