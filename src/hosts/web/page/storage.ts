// What the program keeps. Text goes to Web Storage, which is written at once. Pictures are too large for that, and go to
// IndexedDB, which cannot be waited for and so is read ahead of time.

import { sessionName } from "./address";
const shelf = "pictures";

const isPicture = (name: string): boolean => name.includes(".picture");
/** The lesson's step and its votes belong to one tab. */
const storageFor = (name: string): Storage => (name === "session.json" ? sessionStorage : localStorage);

const keyFor = (name: string): string => `monty/${name}${name === "session.json" ? sessionName : ""}`;

function outcome<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB failed"));
  });
}

export class Keeper {
  readonly pictures = new Map<string, Uint8Array>();
  private database: IDBDatabase | null = null;

  constructor(private readonly complain: (text: string) => void) {}

  async open(): Promise<void> {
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

  keep(name: string, bytes: Uint8Array): boolean {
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
        this.complain("Monty cannot keep your picture: this browser's storage is full");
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
