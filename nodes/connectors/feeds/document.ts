import type { Fault } from '../../lib/fault.ts';
import type { FeedEntry, Field } from './entry.ts';
import { feedFault, IndexerFault, MAX_DEPTH, MAX_FIELDS, MAX_ITEMS, otherDocumentFault } from './faults.ts';
import { XmlScanner, type OpenTag } from './xml.ts';

const ROOTS = new Set(['rss', 'feed', 'rdf', 'channel']);
const PAGE_PARTS = new Set(['html', 'head', 'body', 'form']);
const ITEMS = new Set(['item', 'entry']);
/** These hold text for people, which is often HTML that nobody escaped. */
const PROSE = new Set(['title', 'description', 'summary', 'content', 'encoded']);
/** These have no content, whether or not they are closed. */
const VOID = new Set(['br', 'hr', 'img', 'enclosure']);
/** The titles, links and ids inside these belong to something other than the item. */
const FOREIGN_PARENTS = new Set(['source', 'author', 'contributor', 'image']);
const MAX_LEADING_TOKENS = 2000;
const TOKENS_PER_STEP = 2000;

interface OpenElement {
  name: string;
  base?: string | undefined;
  field?: Field | undefined;
}

function errorIn(scanner: XmlScanner, tag: OpenTag): Fault {
  const said = tag.attributes.get('description') ?? (tag.selfClosing ? '' : scanner.prose('error', 'error'));
  return new IndexerFault(tag.attributes.get('code'), said);
}

/** Passes over whatever precedes the feed, such as a PHP warning. */
function findRoot(scanner: XmlScanner): OpenTag | null {
  for (let count = 0; count < MAX_LEADING_TOKENS; count += 1) {
    const token = scanner.next();
    if (!token) break;
    if (token.kind !== 'open') continue;
    if (ROOTS.has(token.name)) return token;
    if (token.name === 'error') throw errorIn(scanner, token);
    if (token.name === 'caps') throw feedFault('feed_caps');
    if (PAGE_PARTS.has(token.name)) break;
  }
  return null;
}

/** A closing tag also closes what was left open inside it. One that matches nothing is ignored. */
function close(open: OpenElement[], name: string): void {
  const depth = open.findLastIndex((element) => element.name === name);
  if (depth >= 0) open.length = depth;
}

function addField(fields: FeedEntry['fields'], tag: OpenTag, own: boolean): Field {
  const { attributes } = tag;
  const pair = tag.name === 'attr' ? attributes.get('name')?.toLowerCase() : undefined;
  const written = pair ?? tag.name;
  const name = /[-_]/.test(written) ? written.replace(/[-_]/g, '') : written;
  const field = { text: pair === undefined ? '' : (attributes.get('value') ?? ''), attributes, own };
  const known = fields.get(name);
  if (known) known.push(field);
  else fields.set(name, [field]);
  return field;
}

/** Reads to the end of an item. If the next item starts before this one was closed, its tag is returned. */
function* readFields(scanner: XmlScanner, item: OpenTag, fields: FeedEntry['fields']): Generator<null, OpenTag | null> {
  const open: OpenElement[] = [];
  let count = 0;
  for (let token = scanner.next(), step = 1; token; token = scanner.next(), step += 1) {
    if (step % TOKENS_PER_STEP === 0) yield null;
    if (token.kind === 'text') {
      const field = open.at(-1)?.field;
      if (field) field.text += token.text;
    } else if (token.kind === 'close') {
      if (token.name === item.name && !open.some(({ name }) => name === item.name)) return null;
      close(open, token.name);
    } else {
      if (token.name === item.name && token.prefix === item.prefix && open.length === 0) return token;
      if (++count > MAX_FIELDS) throw feedFault('feed_too_many_fields');
      const foreign = open.some(({ name }) => FOREIGN_PARENTS.has(name));
      const field = foreign ? undefined : addField(fields, token, open.length === 0 && token.prefix === item.prefix);
      if (token.selfClosing || VOID.has(token.name) || (token.name === 'attr' && field?.text)) continue;
      if (open.push({ name: token.name, field }) > MAX_DEPTH) throw feedFault('feed_too_deep');
      if (field && PROSE.has(token.name)) field.text = scanner.prose(token.name, item.name);
    }
  }
  throw feedFault('feed_cut_off');
}

/**
 * The items of an RSS or Atom document, with a `null` now and then at which the caller may pause. It throws a `Fault`
 * if the text is no feed, and may do so after the last item, when the document turns out to be cut off.
 */
export function* entriesIn(text: string, host: string | null): Generator<FeedEntry | null, void> {
  const scanner = new XmlScanner(text);
  const root = findRoot(scanner);
  if (!root) throw otherDocumentFault(text, host);
  const open: OpenElement[] = root.selfClosing ? [] : [{ name: root.name, base: root.attributes.get('base') }];
  let siteLink: string | undefined;
  let generator: string | undefined;
  let items = 0;
  for (let step = 1; open.length > 0; step += 1) {
    if (step % TOKENS_PER_STEP === 0) yield null;
    const token = scanner.next();
    if (!token) throw feedFault('feed_cut_off');
    if (token.kind === 'close') close(open, token.name);
    if (token.kind !== 'open') continue;
    if (token.name === 'error' && items === 0) throw errorIn(scanner, token);
    if (token.selfClosing || VOID.has(token.name)) continue;
    if (!ITEMS.has(token.name)) {
      if (open.push({ name: token.name, base: token.attributes.get('base') }) > MAX_DEPTH)
        throw feedFault('feed_too_deep');
      if (token.name === 'link' && !token.attributes.has('href')) siteLink ??= scanner.prose('link', root.name).trim();
      else if (token.name === 'generator') generator ??= scanner.prose(token.name, root.name).slice(0, 200);
      else if (token.name === 'title' || token.name === 'description') scanner.prose(token.name, root.name);
      continue;
    }
    for (let item: OpenTag | null = token; item;) {
      if (++items > MAX_ITEMS) throw feedFault('feed_too_many_items');
      const bases = [...open.map(({ base }) => base), item.attributes.get('base')].filter((base) => base !== undefined);
      const fields: FeedEntry['fields'] = new Map();
      // RSS 1 identifies an item by an attribute.
      const about = item.attributes.get('about');
      if (about) fields.set('about', [{ text: about, attributes: item.attributes, own: true }]);
      item = yield* readFields(scanner, item, fields);
      yield { fields, bases, siteLink, generator };
    }
  }
}
