// Files and the clipboard, in and out.
import { isFramed } from "./address";
import { make } from "./dom";
import { tr } from "./messages";
import { prepare } from "./pictures";
import type { Page, Tell } from "./program";

/** Three of `FilePurpose` in src/app/storage/host.h. */
const purposes = { open: 0, homework: 4, source: 5 };
const mostFolderFiles = 2000;
const mostFileBytes = 100e6;
const fileTypes: Record<string, string> = {
  png: "image/png",
  svg: "image/svg+xml",
  pdf: "application/pdf",
  gif: "image/gif",
  csv: "text/csv",
};

const complainer = (tell: Tell) => (text: string) => tell((program) => program.complain(text));

async function takeFiles(files: File[], purpose: number, tell: Tell): Promise<void> {
  const read: { name: string; bytes: Uint8Array; trouble: string }[] = [];
  for (const file of files) {
    try {
      if (file.size > mostFileBytes) throw new Error(tr("it is larger than 100 MB; use a smaller file"));
      const bytes = new Uint8Array(await file.arrayBuffer());
      await prepare(bytes);
      read.push({ name: file.name, bytes, trouble: "" });
    } catch (error) {
      const cause = error instanceof Error ? error.message : tr("no reason was given");
      const trouble = tr("Cannot read '{file}': {cause}", { file: file.name, cause });
      read.push({ name: file.name, bytes: new Uint8Array(), trouble });
    }
  }
  tell((program) => program.takeFiles(read, purpose));
}

/** Adds the file, or those in the folder and the folders within it, each named by its path. */
async function gather(entry: FileSystemEntry, files: File[]): Promise<void> {
  if (entry.name.startsWith(".") || ["Thumbs.db", "desktop.ini"].includes(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    if (files.push(new File([file], entry.fullPath)) > mostFolderFiles)
      throw new Error(tr("it has more than 2,000 files; use a smaller one"));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A browser lists a folder a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    for (const each of entries) await gather(each, files);
  }
}

/** Only homework comes by the folder. */
async function takeFolders(entries: FileSystemEntry[], tell: Tell): Promise<void> {
  const files: File[] = [];
  try {
    for (const entry of entries) await gather(entry, files);
    if (files.length === 0) throw new Error(tr("it has no files in it"));
  } catch (error) {
    const cause = error instanceof Error ? error.message : tr("no reason was given");
    complainer(tell)(tr("Cannot read the folder: {cause}", { cause }));
    return;
  }
  await takeFiles(files, purposes.homework, tell);
}

let watcher = 0;

/** Hands a dropped program over again each time it is saved. Only Chromium's browsers let a page look. */
async function watchFile(item: DataTransferItem, first: File, tell: Tell): Promise<void> {
  clearInterval(watcher);
  const watchable = item as { getAsFileSystemHandle?: () => Promise<FileSystemFileHandle | null> };
  const handle = isSecureContext ? await watchable.getAsFileSystemHandle?.() : null;
  let seen = first.lastModified;
  const look = async (): Promise<void> => {
    const file = await handle?.getFile();
    if (!file?.size || file.lastModified === seen || !document.querySelector(".editor")) return;
    seen = file.lastModified;
    await takeFiles([file], purposes.source, tell);
  };
  // While an editor saves, the file may be missing for a moment.
  if (handle) watcher = setInterval(() => void look().catch(() => undefined), 1000);
}

/** The older way, for pages that are given no clipboard: those on plain HTTP, and in some frames. */
function copyBySelecting(text: string): boolean {
  const listener = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", listener);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", listener);
  return isCopied;
}

export function watchDrops(tell: Tell): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap((each) => each.webkitGetAsEntry() ?? []);
    if (entries.some((entry) => entry.isDirectory)) {
      void takeFolders(entries, tell);
      return;
    }
    const files = [...(event.dataTransfer?.files ?? [])];
    const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
    if (item && files.length === 1 && files[0]?.name.endsWith(".py"))
      watchFile(item, files[0], tell).catch(() => undefined);
    void takeFiles(files, purposes.open, tell);
  });
}

export function transfers(tell: Tell): Pick<Page, "chooseFile" | "download" | "copyText" | "promisePicture" | "paste"> {
  const complain = complainer(tell);
  const clipboard = (): Promise<Clipboard> => Promise.resolve(navigator.clipboard);
  const chooser = Object.assign(make("input"), { type: "file" });
  return {
    chooseFile(purpose, wantsPicture) {
      Object.assign(chooser, { value: "", accept: wantsPicture ? "image/*" : "", multiple: !wantsPicture });
      chooser.onchange = () => {
        clearInterval(watcher);
        void takeFiles([...(chooser.files ?? [])], purpose, tell);
      };
      chooser.click();
    },

    download(name, bytes) {
      const href = URL.createObjectURL(
        new Blob([bytes.slice()], { type: fileTypes[name.slice(-3).toLowerCase()] ?? "" }),
      );
      Object.assign(make("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      // A sandboxed frame's download is dropped without a word, and nothing tells the page.
      return !isFramed;
    },

    copyText(text) {
      clipboard()
        .then((board) => board.writeText(text))
        .catch(() => {
          if (!copyBySelecting(text))
            complain(tr("This browser does not let the page copy; select the text and copy it yourself"));
        });
    },

    promisePicture() {
      if (!("clipboard" in navigator && "ClipboardItem" in window)) return null;
      let fulfil: (png: Blob) => void = () => undefined;
      const item = new ClipboardItem({ "image/png": new Promise<Blob>((resolve) => (fulfil = resolve)) });
      const written = navigator.clipboard.write([item]).then(
        () => true,
        () => false,
      );
      return (png) => {
        fulfil(new Blob([png.slice()], { type: "image/png" }));
        void written.then(
          (isWritten) =>
            isWritten || complain(tr("This browser does not let the page copy a picture; save it instead")),
        );
      };
    },

    paste() {
      clipboard()
        .then((board) => board.readText())
        .then(
          (text) => tell((program) => program.paste(text, false)),
          () =>
            complain(
              tr(
                "This browser keeps its clipboard to itself. Press Ctrl+V, or hold a cell of the table and choose Paste",
              ),
            ),
        );
    },
  };
}
