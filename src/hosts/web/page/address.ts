// The address bar follows what is on screen, and the history has an entry for each scene.

/** Safari refuses more than a hundred changes in half a minute. */
const millisecondsBetween = 350;

/** What we leave in the history's entry, which a reload keeps and a followed link does not have. */
interface Entry {
  monty?: string;
  place?: string;
}

const entry = (): Entry => (history.state as Entry | null) ?? {};
const before = entry().monty;
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/**
 * Whether the page is being reloaded, not opened from a link. A browser drops the entry's state if the address changes
 * while the reload is on its way.
 */
export const isOwnAddress = before !== undefined || arrival?.type === "reload";

export const isFramed = window.top !== window;

/** Frames in one tab share its storage, so each has a name for its own session. */
export const sessionName = before ?? (isFramed ? Math.random().toString(36).slice(2) : "");

let wanted = { link: "", place: "" };
let rest = 0;
/** The entry that a link, a reload, Back or Forward has come to takes whatever the program then shows. */
let hasArrived = true;

export function follow(link: string, place: string): void {
  const isNew = !hasArrived && entry().place !== place;
  const isUrgent = isNew || hasArrived;
  wanted = { link, place };
  if (rest && !isUrgent) return;
  hasArrived = false;
  try {
    history[isNew ? "pushState" : "replaceState"]({ monty: sessionName, place }, "", `#${link}`);
  } catch {
    // Some frames may not change their address.
  }
  clearTimeout(rest);
  rest = setTimeout(() => {
    rest = 0;
    if (wanted.link !== link && !hasArrived) follow(wanted.link, wanted.place);
  }, millisecondsBetween);
}

/** `place` is that of the entry which Back or Forward has come to. A followed link has none. */
export function watchAddress(arrive: (link: string, place: string | undefined) => void): void {
  addEventListener("popstate", () => {
    hasArrived = true;
    arrive(location.hash, entry().place);
  });
}

/**
 * A file on a disk has no address that another machine could open. A course site may need the query to find the page.
 */
export const site = (): string | null =>
  location.protocol.startsWith("http") ? location.origin + location.pathname + location.search : null;
