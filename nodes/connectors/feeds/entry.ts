/** One element of an item. A Torznab `<attr name value>` is a field of that name. */
export interface Field {
  text: string;
  attributes: ReadonlyMap<string, string>;
  /** A direct child in the item's own namespace: `title`, as against `media:title`. */
  own: boolean;
}

/** An item's fields at any depth, by name without prefix, letter case, hyphens or underscores. */
export interface FeedEntry {
  fields: Map<string, Field[]>;
  /** The `xml:base` values around it, outermost first. */
  bases: string[];
  /** The address that the feed gives for its own site. */
  siteLink: string | undefined;
  /** The program that wrote the feed. */
  generator: string | undefined;
}

/** In the order of `names`, and for each name the item's own fields first. */
export function fieldsOf(entry: FeedEntry, names: readonly string[]): Field[] {
  const found: Field[] = [];
  for (const name of names) {
    const fields = entry.fields.get(name);
    if (!fields) continue;
    for (const field of fields) if (field.own) found.push(field);
    for (const field of fields) if (!field.own) found.push(field);
  }
  return found;
}

/** The first value that `read` makes sense of. Blank fields are passed over. */
export function firstOf<T>(entry: FeedEntry, names: readonly string[], read: (text: string) => T | null): T | null {
  // Most of what is asked for is absent, and a long feed asks often.
  if (!names.some((name) => entry.fields.has(name))) return null;
  for (const field of fieldsOf(entry, names)) {
    const text = field.text.trim();
    const value = text === '' ? null : read(text);
    if (value !== null) return value;
  }
  return null;
}
