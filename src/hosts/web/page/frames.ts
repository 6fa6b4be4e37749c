// The frame loop. It draws only when the picture could have changed, and always at the screen's own pixels.
import type { Program } from "./program";

/** How often a notice is looked at, to see whether it has run out. */
const timerMilliseconds = 500;
/** A step that takes this long has used up its slice of time, and so has more work waiting: a run or an export. */
const fullSliceMilliseconds = 9;
/** Such work then goes on between frames as well, and the frames are this far apart. */
const hurriedFrameMilliseconds = 100;

export class Frames {
  private last = performance.now();
  private request = 0;
  private timer = 0;
  private isBusy = false;
  private isLost = false;
  private isHurried = false;
  private drawnAt = 0;
  /** Unlike a timer, a message comes with no delay, and yet after any tap that is waiting. */
  private readonly between = new MessageChannel();
  private isPosted = false;
  private readonly fingers = matchMedia("(pointer: coarse)");

  constructor(
    private readonly program: Program,
    private readonly canvas: HTMLCanvasElement,
    private readonly fail: (error: unknown) => void,
  ) {
    const redraw = (): void => this.tell((program) => program.wake());
    this.between.port1.onmessage = () => {
      this.isPosted = false;
      if (this.isHurried) this.nudge(() => this.advance());
    };
    new ResizeObserver(redraw).observe(canvas);
    // Another tab has changed the class's table; or full screen has ended.
    for (const type of ["storage", "fullscreenchange"]) addEventListener(type, redraw);
    const watchRatio = (): void => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
      redraw();
    };
    watchRatio();
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.isLost = true;
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.isLost = false;
      this.tell((program) => program.renewGraphics());
    });
  }

  /** Draws at once, since a browser opens a chooser or its clipboard only within the click that asks for it. */
  tell<Result>(action: (program: Program) => Result): Result | undefined {
    if (this.isBusy) return void queueMicrotask(() => this.tell(action));
    return this.guarded(() => {
      // Time moves first, so that a rest before a click does not count toward the animation that the click starts.
      if (!this.request) this.advance();
      const result = action(this.program);
      this.draw();
      return result;
    });
  }

  nudge<Result>(action: (program: Program) => Result): Result | undefined {
    if (this.isBusy) return void queueMicrotask(() => this.nudge(action));
    return this.guarded(() => action(this.program));
  }

  /** The document can raise events while it is being updated, and the program must not be entered twice. */
  private guarded<Result>(work: () => Result): Result | undefined {
    this.isBusy = true;
    try {
      const result = work();
      this.schedule();
      this.isBusy = false;
      return result;
    } catch (error) {
      this.tell = this.nudge = () => undefined;
      return void this.fail(error);
    }
  }

  private advance(): boolean {
    const now = performance.now();
    const seconds = (now - this.last) / 1000;
    this.last = now;
    const wantsFrame = !this.isLost && this.program.advance(seconds);
    this.isHurried = performance.now() - now > fullSliceMilliseconds;
    return wantsFrame;
  }

  private draw(): void {
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * devicePixelRatio), Math.round(box.height * devicePixelRatio)];
    if (this.isLost || width < 1 || height < 1) return;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.program.draw(width, height, devicePixelRatio, this.fingers.matches);
    this.drawnAt = performance.now();
  }

  private schedule(): void {
    const step = (): void =>
      this.guarded(() => {
        const isDue = this.isHurried ? performance.now() - this.drawnAt > hurriedFrameMilliseconds : this.advance();
        if (isDue) this.draw();
      });
    clearTimeout(this.timer);
    if (this.isHurried && !this.isPosted) {
      this.isPosted = true;
      this.between.port2.postMessage(null);
    }
    if (this.request || this.isLost) return;
    if (this.program.wantsFrame()) {
      this.request = requestAnimationFrame(() => {
        this.request = 0;
        step();
      });
    } else if (this.program.hasTimer()) {
      this.timer = setTimeout(step, timerMilliseconds);
    }
  }
}
