// The page as a file with a map inside. It copies itself, since it may not fetch.

const id = "packed";

/** Taken before anything is drawn. The script stays the same to the byte, as its policy demands. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

/** The link that this copy carries, if it is such a file. */
export const packedFragment = document.getElementById(id)?.textContent ?? undefined;

/** A fragment is percent-encoded, so nothing in it can end its element. */
export function pageFile(fragment: string, title: string): string {
  const page = pristine.cloneNode(true) as HTMLElement;
  page.querySelector(`#${id}`)?.remove();
  const packed = Object.assign(document.createElement("script"), { id, type: "text/plain" });
  packed.textContent = fragment;
  // Near the top, where the reader of pasted and dropped files looks for a link.
  page.querySelector("meta[charset]")?.after(packed);
  page.querySelector("title")?.replaceChildren(title);
  return `<!doctype html>\n${page.outerHTML}`;
}
