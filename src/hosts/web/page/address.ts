// The address bar follows what is on screen.

/** Safari refuses more than a hundred changes in half a minute. */
const millisecondsBetween = 350;
const ours = "monty";

let wanted = "";
let isResting = false;

/** Whether the program wrote this address itself. It is then being reloaded, not opened from a link. */
export const isOwnAddress = (): boolean => history.state === ours;

export function follow(link: string): void {
  wanted = link;
  if (isResting) return;
  try {
    history.replaceState(ours, "", `#${link}`);
  } catch {
    // Some frames may not change their address.
  }
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (wanted !== link) follow(wanted);
  }, millisecondsBetween);
}

/** A file on a disk has no address that another machine could open. */
export const site = (): string | null =>
  location.protocol.startsWith("http") ? location.origin + location.pathname : null;
