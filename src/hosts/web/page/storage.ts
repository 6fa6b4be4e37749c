// What the program keeps. Text goes to Web Storage, which is written at once. Pictures are too large for that, and go
// to IndexedDB, which cannot be waited for and so is read ahead of time.

import { sessionName } from "./address";
import { tr } from "./messages";

const shelf = "pictures";
const folder = "monty/";

const isPicture = (name: string): boolean => name.includes(".picture");
/** What a user would miss, as opposed to what is kept without their doing anything. */
const isWork = (name: string): boolean =>
  !["session.json", "settings.json", "classes.json"].includes(name) && !name.startsWith("notes-");
/** The lesson's step and the class in use belong to one tab. */
const storageFor = (name: string): Storage => (name === "session.json" ? sessionStorage : localStorage);

const keyFor = (name: string): string => `${folder}${name}${name === "session.json" ? sessionName : ""}`;

function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB failed"));
  });
}

export class Keeper {
  readonly pictures = new Map<string, Uint8Array>();
  private database: IDBDatabase | null = null;
  /** Without that promise, a browser may clear a site's storage when the disk is short or the site goes unvisited. */
  private isPersistent = false;
  private hasAskedToPersist = false;

  constructor(private readonly complain: (text: string) => void) {}

  async open(): Promise<void> {
    await this.learnPersistence("persisted");
    try {
      const request = indexedDB.open("monty");
      request.onupgradeneeded = () => request.result.createObjectStore(shelf);
      this.database = await outcome(request);
      const store = this.database.transaction(shelf).objectStore(shelf);
      const [names, all] = await Promise.all([
        outcome(store.getAllKeys()),
        outcome(store.getAll() as IDBRequest<Uint8Array[]>),
      ]);
      all.forEach((bytes, index) => this.pictures.set(names[index] as string, bytes));
    } catch {
      // Storage is blocked. That is said when there is something to keep.
    }
  }

  recall(name: string): Uint8Array | null {
    if (isPicture(name)) return this.pictures.get(name) ?? null;
    try {
      const text = storageFor(name).getItem(keyFor(name));
      return text === null ? null : new TextEncoder().encode(text);
    } catch {
      return null;
    }
  }

  names(): string[] {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(folder));
      return [...ours.map((key) => key.slice(folder.length)), ...this.pictures.keys()];
    } catch {
      return [...this.pictures.keys()];
    }
  }

  /** Says whether it was kept, or was kept with no promise that it will stay. */
  keep(name: string, bytes: Uint8Array): boolean | "for now" {
    // Firefox puts the question to the user, so it waits until there is something to lose.
    if (isWork(name) && !this.isPersistent && !this.hasAskedToPersist) {
      this.hasAskedToPersist = true;
      void this.learnPersistence("persist");
    }
    return this.write(name, bytes) && (this.isPersistent || "for now");
  }

  private async learnPersistence(question: "persisted" | "persist"): Promise<void> {
    try {
      this.isPersistent = await navigator.storage[question]();
    } catch {
      // Plain HTTP and sandboxed frames cannot even ask.
    }
  }

  private write(name: string, bytes: Uint8Array): boolean {
    try {
      if (!isPicture(name)) {
        storageFor(name).setItem(keyFor(name), new TextDecoder().decode(bytes));
        return true;
      }
      const copy = bytes.slice();
      this.pictures.set(name, copy);
      const transaction = this.database?.transaction(shelf, "readwrite");
      if (!transaction) return false;
      transaction.objectStore(shelf).put(copy, name);
      transaction.onabort = () => {
        // The note of where its doors are must not be laid over the picture before.
        this.forget(name.replace(".picture", ".json"));
        this.complain(tr("Monty cannot keep your picture: this browser's storage is full"));
      };
      return true;
    } catch {
      return false;
    }
  }

  forget(name: string): void {
    this.pictures.delete(name);
    try {
      if (isPicture(name)) this.database?.transaction(shelf, "readwrite").objectStore(shelf).delete(name);
      else storageFor(name).removeItem(keyFor(name));
    } catch {
      // Then nothing was kept either.
    }
  }
}
