import { inSlices } from '../../../lib/slices.ts';
import { XmlScanner, type Token } from '../../feeds/xml.ts';

export type Value = string | number | Buffer | readonly Value[] | { readonly [name: string]: Value };

export type Answer = { result: unknown } | { fault: unknown };

const escaped = (text: string): string => text.replace(/[&<>\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function encodeValue(value: Value): string {
  const tagged = (tag: string, content: string): string => `<value><${tag}>${content}</${tag}></value>`;
  if (typeof value === 'string') return tagged('string', escaped(value));
  if (typeof value === 'number') return tagged('i8', String(value));
  if (Buffer.isBuffer(value)) return tagged('base64', value.toString('base64'));
  if (Array.isArray(value)) return tagged('array', `<data>${value.map(encodeValue).join('')}</data>`);
  const members = Object.entries(value).map(
    ([name, each]) => `<member><name>${name}</name>${encodeValue(each)}</member>`,
  );
  return tagged('struct', members.join(''));
}

export function encodeCall(method: string, params: readonly Value[]): string {
  const encoded = params.map((param) => `<param>${encodeValue(param)}</param>`).join('');
  return `<?xml version="1.0" encoding="UTF-8"?><methodCall><methodName>${method}</methodName><params>${encoded}</params></methodCall>`;
}

const INTEGERS = new Set(['i4', 'i8', 'int', 'ex.i8']);

function* tokensIn(xml: string): Generator<Token> {
  const scanner = new XmlScanner(xml);
  for (let token = scanner.next(); token; token = scanner.next()) yield token;
}

/** Reads the kinds of value that rTorrent sends. `undefined` for anything but a whole response. */
export async function decodeResponse(xml: string): Promise<Answer | undefined> {
  if (!/^\s*(<\?xml[^>]*>\s*)?<methodResponse/.test(xml) || !/<\/methodResponse>\s*$/.test(xml.slice(-100))) return;
  // The values of each array or struct that is open. A struct's names and values alternate.
  const open: unknown[][] = [[]];
  let [text, isFault] = ['', false];
  let typed: unknown;
  const close = (name: string): void => {
    if (name === 'string') typed = text;
    else if (INTEGERS.has(name)) typed = Number(text);
    else if (name === 'array') typed = open.pop();
    else if (name === 'struct') typed = structOf(open.pop() ?? []);
    else if (name === 'name') open.at(-1)?.push(text);
    else if (name === 'value') open.at(-1)?.push(typed ?? text);
  };
  await inSlices(tokensIn(xml), (token) => {
    if (token.kind === 'text') return void (text += token.text);
    if (token.kind === 'open') {
      [text, typed] = ['', undefined];
      isFault ||= token.name === 'fault';
      if (token.name === 'array' || token.name === 'struct') open.push([]);
    }
    if (token.kind === 'close' || token.selfClosing) close(token.name);
  });
  const [value] = open.length === 1 ? (open[0] ?? []) : [];
  return value === undefined ? undefined : isFault ? { fault: value } : { result: value };
}

const structOf = (flat: readonly unknown[]): object =>
  Object.fromEntries(flat.flatMap((name, n) => (n % 2 === 0 ? [[String(name), flat[n + 1]]] : [])));
