import { askedLine, previewOf } from '../../core/plans/prompt.ts';
import { escapeHtml } from '../../lib/html.ts';
import { LANGUAGE_PACKS, LANGUAGES } from '../../locales/languages.ts';
import { render, t, type Language, type Text } from '../../locales/text.ts';
import type { ApprovalLinkParts } from './approval-mail.ts';

/** Under `httpNodeRoot`. The token follows it. */
export const APPROVAL_PATH = 'steward/approve';

export interface HtmlPage {
  status: number;
  html: string;
}

/** The address is a secret, and the page must not be framed or run anything. */
export const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; frame-ancestors 'none'",
};

const STYLE = `
:root { color-scheme: light dark; font: 17px/1.4 system-ui, sans-serif; }
body { max-width: 36rem; margin: 0 auto; padding: 1rem 1rem 0; overflow-wrap: anywhere; }
h1 { font-size: 1.3rem; }
li { margin-bottom: 0.6rem; }
small { display: block; }
small, .note { opacity: 0.75; }
.warning, .details { padding-left: 0.7rem; border-left: 4px solid gray; white-space: pre-wrap; }
.warning { border-color: #d33; font-weight: bold; }
form { position: sticky; bottom: 0; display: flex; gap: 1rem; padding: 1rem 0; background: Canvas; }
button { flex: 1; min-height: 3.2rem; border: 1px solid gray; border-radius: 0.5rem; font: inherit; }
.approve { border-color: #b22; background: #b22; color: white; }`;

const GONE = t('web.linkGone');

const tag = (name: string, text: string, className = ''): string =>
  `<${name} class="${className}">${escapeHtml(text)}</${name}>`;

/** Lets a long name wrap after a dot or an underscore rather than inside a word. */
const torrentName = (name: string): string => tag('bdi', name).replace(/[._]/g, '$&<wbr>');

const htmlLang = (language: Language): string => (language === 'en' ? language : LANGUAGE_PACKS[language].locale);

/** The reader of a dead link is unknown, so this page is in every language. */
function gonePage(): HtmlPage {
  const headings = LANGUAGES.map((language) => {
    const heading = tag('h1', render(GONE, language));
    return language === 'en' ? heading : `<div lang="${htmlLang(language)}">${heading}</div>`;
  });
  return page(404, 'en', headings);
}

function page(status: number, language: Language, body: string[]): HtmlPage {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">`;
  const title = render(t('web.pageTitle'), language);
  return {
    status,
    html: `<!doctype html><html lang="${htmlLang(language)}">${head}<title>${title}</title><style>${STYLE}</style><main>${body.join('')}</main></html>`,
  };
}

/** Shows the plan that the token opens on one of the hubs; with a decision, settles it and shows the outcome. */
export async function approvalPage(
  hubs: Iterable<ApprovalLinkParts>,
  token: string,
  approve?: boolean,
): Promise<HtmlPage> {
  for (const { approvals, roles, redaction, clock } of hubs) {
    const { plan, person } = approvals.planForToken(token) ?? {};
    if (!plan || !person) continue;
    const say = (text: Text): string => render(text, person.language);
    if (approve !== undefined) {
      const answer = await approvals.decideByToken(token, approve);
      return page(200, person.language, [tag('h1', answer?.summary ?? say(GONE))]);
    }
    const preview = previewOf(plan, roles, redaction);
    const items = preview.items.map(({ name, facts, reason }) => {
      const why = reason ? tag('small', say(t('approvals.chosenBy', { reason }))) : '';
      return `<li>${torrentName(name)}${tag('small', say(facts))}${why}</li>`;
    });
    return page(200, person.language, [
      ...preview.warnings.map((warning) => tag('p', say(warning), 'warning')),
      tag('h1', say(preview.question)),
      preview.details.length > 0 ? tag('p', preview.details.join('\n'), 'details') : '',
      `<ol>${items.join('')}</ol>`,
      ...preview.notes.map((note) => tag('p', say(note))),
      preview.leftOut ? tag('p', say(preview.leftOut), 'note') : '',
      tag('p', say(askedLine(preview, plan.expiresAt - clock.now())), 'note'),
      `<form method="post"><button formaction="?answer=deny">${say(t('web.deny'))}</button>`,
      `<button class="approve" formaction="?answer=approve">${say(t('web.approve'))}</button></form>`,
    ]);
  }
  return gonePage();
}
