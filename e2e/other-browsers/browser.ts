/** Starts a browser that sends every request but those for 127.0.0.1 to the proxy on this port. */
export type Launch = (proxyPort: number) => Promise<Browser>;

export interface Browser {
  /** A tab with cookies and storage of its own. */
  newTab(): Promise<Tab>;
  close(): Promise<void>;
}

/** The little that the tests need of a driver. Nothing here waits for the page to change. */
export interface Tab {
  open(url: string): Promise<void>;
  /** The first element with this role, as the browser works it out, whose name contains `name`. */
  find(role: string, name: string): Promise<Control | undefined>;
  visibleText(): Promise<string>;
}

export interface Control {
  click(): Promise<void>;
  /** What a text field holds. */
  value(): Promise<string>;
}

/** Runs in the page. It narrows a search by name down to a few elements, in one call. */
export function elementsMentioning(name: string): Element[] {
  return [...document.querySelectorAll("a, button, input, [role]")].filter((element) => {
    // Buttons that have just changed take no taps for a moment.
    if (element.closest(".settling")) return false;
    const labels = element instanceof HTMLInputElement ? [...(element.labels ?? [])] : [];
    const texts = [element.getAttribute("aria-label"), element.textContent, ...labels.map((label) => label.textContent)];
    return texts.some((text) => text?.includes(name));
  });
}
