/**
 * Returns a test of whether some code names a message. An id counts when it is a string literal, or when a template
 * literal starts with its beginning, as `chat.status${name}` does for `chat.statusDone`.
 */
export function messagesUsedIn(code) {
  const ids = new Set(Array.from(code.matchAll(/['"`](\w+\.\w+)(?=['"`])/g), ([, id]) => id));
  const prefixes = Array.from(code.matchAll(/`(\w+\.\w*)\$\{/g), ([, prefix]) => prefix);
  return (id) => ids.has(id) || prefixes.some((prefix) => id.startsWith(prefix));
}
