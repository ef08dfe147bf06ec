/** Whether a body is an HTML page, and whether that page asks for a login or is a bot check. */
export function pageKind(text: string): 'login' | 'challenge' | 'page' | null {
  const start = text.slice(0, 200_000);
  const markup = /<(?:!doctype\s{1,9}html|html|head|body|title|form|script|meta|div|h1|center|p|br)[\s>/]/i;
  if (!start.trimStart().startsWith('<') || !markup.test(start)) return null;
  if (/cf-chl|cf-browser-verification|just a moment\.\.\.|ddos-guard|checking your browser/i.test(start))
    return 'challenge';
  return /password|\blog[ -]?[io]n\b|\bsign[ -]?in\b|登[录錄入陆]|密[码碼]/i.test(start) ? 'login' : 'page';
}
