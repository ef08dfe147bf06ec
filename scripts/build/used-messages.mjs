/**
 * Returns a test of whether some code names a message. An id counts when it is a string literal, when a template
 * literal has its beginning (`chat.status${name}`), or when one adds its ending to a literal id (`${id}Later`).
 */
export function messagesUsedIn(code) {
  const found = (pattern) => Array.from(code.matchAll(pattern), ([, text]) => text);
  const endings = ['', ...found(/`\$\{\w+\}(\w+)`/g)];
  const ids = new Set(found(/['"`](\w+\.\w+)(?=['"`])/g).flatMap((id) => endings.map((ending) => id + ending)));
  const beginnings = found(/`(\w+\.\w*)\$\{/g);
  return (id) => ids.has(id) || beginnings.some((beginning) => id.startsWith(beginning));
}
