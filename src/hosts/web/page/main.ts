// Starts the program, or says plainly why it cannot.
import { follow, isOwnAddress, site, watchAddress } from "./address";
import { byId, make, setText } from "./dom";
import type { Python } from "./editor";
import { Frames } from "./frames";
import { watchInput } from "./input";
import { drawRun, measureRun } from "./letters";
import { tr, useCatalogue } from "./messages";
import { Mirror } from "./mirror";
import { drawPicture, measurePicture, prepare } from "./pictures";
import type { Outline, Page, Program, Story, Tell } from "./program";
import { Keeper } from "./storage";
import { tellStory } from "./story";
import { transfers, watchDrops } from "./transfer";

/** Emscripten's half of the page. */
declare function createMonty(options: {
  canvas: HTMLElement;
  page: Page;
  instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): object;
}): Promise<Python & { translated(english: string): string; Program: new (link: string, isOwn: boolean) => Program }>;

function stop(message: string): void {
  document.body.className = "stopped";
  setText(byId("message"), message);
}

/** The site names a file beside it. The single page holds the same bytes, compressed. */
async function fetchProgram(): Promise<Uint8Array<ArrayBuffer>> {
  const holder = byId("program");
  const { file, bytes: length } = holder.dataset;
  const packed = (): Blob =>
    new Blob([Uint8Array.from(atob(holder.textContent ?? ""), (letter) => letter.charCodeAt(0))]);
  const response = file
    ? await fetch(file)
    : new Response(packed().stream().pipeThrough(new DecompressionStream("gzip")));
  const reader = response.body?.getReader();
  if (!response.ok || !reader) throw new Error(tr("the server answered {status}", { status: response.status }));
  const bytes = new Uint8Array(Number(length));
  let done = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    bytes.set(piece.value, done);
    done += piece.value.length;
    byId("progress").setAttribute("value", String(done / bytes.length));
  }
  if (done < bytes.length) throw new Error(tr("the download was cut short"));
  return bytes;
}

function hasWebGl2(): boolean {
  const context = make("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

function decode(bytes: Uint8Array, encoding: string): Uint8Array | null {
  try {
    return new TextEncoder().encode(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return null;
  }
}

function makePage(tell: Tell, keeper: Keeper, python: Python): Page {
  const mirror = new Mirror((id, kind, text = "") => tell((program) => program.act(id, kind, text)), python);
  const refuseFullScreen = (): void =>
    tell((program) => program.complain(tr("This browser does not let the page fill the screen")));
  return {
    ...transfers(tell),
    follow,
    site,
    decode,
    measurePicture,
    drawPicture,
    measureRun,
    drawRun,
    present: (outline) => mirror.present(JSON.parse(outline) as Outline),
    tell: (story) => tellStory(JSON.parse(story) as Story),
    announce: (notice) => setText(byId("notice"), notice),
    paint: (theme) => void (document.documentElement.className = theme),
    recall: (name) => keeper.recall(name),
    keep: (name, bytes) => keeper.keep(name, bytes),
    forget: (name) => keeper.forget(name),
    names: () => keeper.names(),
    openNotesWindow: () =>
      window.open(new URL("#notes", location.href), "monty-notes", "width=1000,height=640") !== null,
    isFullScreen: () => Boolean(document.fullscreenElement),
    setFullScreen(isFull) {
      if (!document.fullscreenEnabled) return refuseFullScreen();
      (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(refuseFullScreen);
    },
  };
}

async function start(): Promise<void> {
  const download = fetchProgram();
  download.catch(() => undefined);
  if (!hasWebGl2()) {
    return stop(
      tr(
        "Monty needs WebGL 2, which this browser has switched off or does not have. Switch on hardware acceleration in its settings, or try a newer browser.",
      ),
    );
  }
  let frames: Frames | undefined = undefined;
  const tell: Tell = (action) => (frames ? frames.tell(action) : void setTimeout(() => frames?.tell(action)));
  const keeper = new Keeper((text) => tell((program) => program.complain(text)));
  const kept = keeper.open().then(() => Promise.all([...keeper.pictures.values()].map(prepare)));
  const compiled = await WebAssembly.compile(await download);
  await kept;

  const canvas = byId("canvas") as HTMLCanvasElement;
  const python: Python = { colour: (source) => module.colour(source), indentAfter: (text) => module.indentAfter(text) };
  const module = await new Promise<Awaited<ReturnType<typeof createMonty>>>((resolve, reject) => {
    const instantiateWasm: Parameters<typeof createMonty>[0]["instantiateWasm"] = (imports, ready) =>
      WebAssembly.instantiate(compiled, imports).then(ready, reject);
    createMonty({ canvas, page: makePage(tell, keeper, python), instantiateWasm }).then(resolve, reject);
  });
  useCatalogue((english) => module.translated(english));
  const program = new module.Program(location.hash.slice(1), isOwnAddress);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) program.preferCalm();
  document.body.className = "running";
  frames = new Frames(program, canvas, (error) => {
    console.error(error);
    stop(tr("Monty has stopped after an error of its own. Reload the page to carry on where you were."));
  });
  watchInput(tell, (action) => frames.nudge(action));
  watchDrops(tell);
  watchAddress((link, place) => tell((running) => (place ? running.returnTo(place, link) : running.openLink(link))));
  performance.mark("first frame");
  // Without a service worker, as on plain HTTP, the page only does not work offline.
  if (byId("program").dataset.file)
    await Promise.resolve()
      .then(() => navigator.serviceWorker.register("worker.js"))
      .catch(() => undefined);
}

start().catch((error: unknown) => {
  console.error(error);
  stop(
    error instanceof WebAssembly.CompileError || !("WebAssembly" in window)
      ? tr("This browser is too old for Monty. Chrome 103, Firefox 119 and Safari 16.4 or later have what it needs.")
      : tr("Monty could not be loaded ({cause}). Reload the page to try again.", {
          cause: error instanceof Error ? error.message : tr("no reason was given"),
        }),
  );
});
