// The address bar follows what is on screen.

/** Safari refuses more than a hundred changes in half a minute. */
const millisecondsBetween = 350;

/** What we leave in the history's entry, which a reload keeps and a followed link does not have. */
const before = (history.state as { monty?: string } | null)?.monty;

/** Whether the program wrote this address itself. It is then being reloaded, not opened from a link. */
export const isOwnAddress = before !== undefined;

export const isFramed = window.top !== window;

/** Frames in one tab share its storage, so each has a name for its own session. */
export const sessionName = before ?? (isFramed ? Math.random().toString(36).slice(2) : "");

let wanted = "";
let isResting = false;

export function follow(link: string): void {
  wanted = link;
  if (isResting) return;
  try {
    history.replaceState({ monty: sessionName }, "", `#${link}`);
  } catch {
    // Some frames may not change their address.
  }
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (wanted !== link) follow(wanted);
  }, millisecondsBetween);
}

/** A file on a disk has no address that another machine could open. A course site may need the query to find the page. */
export const site = (): string | null =>
  location.protocol.startsWith("http") ? location.origin + location.pathname + location.search : null;
