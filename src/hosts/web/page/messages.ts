// The page's own sentences, which share the program's catalogue. They are English until the program has loaded.

let translated = (english: string): string => english;

export function useCatalogue(lookUp: (english: string) => string): void {
  translated = lookUp;
}

/** The message in the user's language, with each `{name}` filled in. It must be a literal, for the build to extract. */
export function tr(english: string, values: Record<string, string | number> = {}): string {
  return translated(english).replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
