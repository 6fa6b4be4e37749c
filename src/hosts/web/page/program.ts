// The two sides of the seam: what the C++ program offers the page, and what it asks of it.

export type Area = [x: number, y: number, width: number, height: number];

export type ControlRole =
  | "button"
  | "toggle"
  | "tab"
  | "checkbox"
  | "field"
  | "liveField"
  | "cell"
  | "editor"
  | "choice"
  | "slider"
  | "heading"
  | "text"
  | "picture"
  | "handle";

/** These three, and the story, are described in src/app/input/outline.h. */
export interface Control {
  id: number;
  role: ControlRole;
  name: string;
  value: string;
  choices: string[];
  help: string;
  area: Area;
  isOn: boolean;
  isEnabled: boolean;
  isNumeric: boolean;
  markedLine: number;
}

export interface Section {
  id: number;
  role: "bar" | "stage" | "panel" | "dialog" | "notice";
  name: string;
  area: Area;
  scroll: number;
  mostScroll: number;
  controls: Control[];
}

export interface Outline {
  sections: Section[];
  focus: number;
}

export interface Story {
  headline: string;
  subline: string;
  sentences: string[];
  counts: string[][];
}

export type ControlEventKind = "press" | "write" | "enter" | "up" | "down" | "left" | "right" | "scroll";

/** ../main.cpp says what each does. */
export interface Program {
  advance(seconds: number): boolean;
  draw(width: number, height: number, pixelRatio: number, isTouched: boolean): void;
  wantsFrame(): boolean;
  hasTimer(): boolean;
  wake(): void;
  preferCalm(): void;
  renewGraphics(): void;
  act(id: number, kind: ControlEventKind, text: string): void;
  admitTap(x: number, y: number, milliseconds: number): boolean;
  point(kind: "move" | "down" | "up" | "leave", x: number, y: number, milliseconds: number): void;
  press(key: string, code: string, hasControl: boolean, hasShift: boolean, isRepeat: boolean): boolean;
  paste(text: string, isInCell: boolean): boolean;
  takeFiles(files: { name: string; bytes: Uint8Array; trouble: string }[], purpose: number): void;
  openLink(link: string): void;
  returnTo(place: string, link: string): void;
  complain(text: string): void;
}

export interface Size {
  width: number;
  height: number;
}

export interface DrawnRun extends Size {
  left: number;
  top: number;
  pixels: Uint8ClampedArray;
}

/** Bytes that the program passes are a view of its memory, and last only for the call. */
export interface Page {
  present(outline: string): void;
  tell(story: string): void;
  announce(notice: string): void;
  paint(theme: string): void;
  follow(link: string, place: string): void;

  recall(name: string): Uint8Array | null;
  keep(name: string, bytes: Uint8Array): boolean | "for now";
  forget(name: string): void;
  names(): string[];

  chooseFile(purpose: number, wantsPicture: boolean): void;
  download(name: string, bytes: Uint8Array): boolean;
  copyText(text: string): void;
  promisePicture(): ((png: Uint8Array) => void) | null;
  paste(): void;

  /** As UTF-8, or null if the bytes are not valid in that encoding. */
  decode(bytes: Uint8Array, encoding: string): Uint8Array | null;

  measurePicture(bytes: Uint8Array): Size | null;
  drawPicture(bytes: Uint8Array, width: number, height: number): Uint8ClampedArray | null;
  measureRun(text: string, isBold: boolean, isRightToLeft: boolean): number | null;
  drawRun(text: string, isBold: boolean, isRightToLeft: boolean, pixels: number, shift: number): DrawnRun;

  /** Says whether the browser allowed it. */
  openNotesWindow(): boolean;
  isFullScreen(): boolean;
  setFullScreen(isFull: boolean): void;
  site(): string | null;
}

/** Does something to the program, and draws the frame that shows it. */
export type Tell = <Result>(action: (program: Program) => Result) => Result | undefined;
