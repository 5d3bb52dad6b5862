// A link's title and note come from anyone, and are only ever text.

export const longestTitle = 80;
export const longestNote = 500;

export function guidanceOf({ title = "", note = "" }: Record<string, string | undefined>) {
  return { title: title.slice(0, longestTitle), note: note.slice(0, longestNote) };
}

export function pageTitle(params: Record<string, string | undefined>): string {
  const { title } = guidanceOf(params);
  return title ? `${title} · Flipbeam` : "Flipbeam";
}
