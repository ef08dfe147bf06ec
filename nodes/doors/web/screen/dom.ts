type Child = Node | string | false | undefined;

/** Text is only ever set as text, so that a torrent's name cannot become markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** A torrent's name. It keeps its writing direction to itself, and wraps after a dot before it does inside a word. */
export const torrentName = (name: string): HTMLElement =>
  make('bdi', {}, ...name.split(/(?<=[._])/).flatMap((part) => [part, make('wbr')]));

/** A screen reader repeats a live region whenever its text is set, even to the same. */
export function setText(place: HTMLElement, text: string): void {
  if (place.textContent !== text) place.textContent = text;
}
