// The HTML behind an approver's link. It works by itself as a plain form, and its script puts the review screen in its place.
import { createHash } from 'node:crypto';
import { askedLine } from '../../core/plans/prompt.ts';
import { escapeHtml } from '../../lib/html.ts';
import { LANGUAGE_PACKS, LANGUAGES } from '../../locales/languages.ts';
import { render, t, type Language, type Text } from '../../locales/text.ts';
import type { PageData, ShownPlan } from './review-api.ts';

export interface WebReply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** The review screen, as the build has bundled it. */
export interface PageAssets {
  script: string;
  style: string;
}

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif; }
body { margin: 0; }
main:not(.steward-page) { max-width: 36rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.3rem; }
li small { display: block; }
.warning, .details { padding-left: 0.7rem; border-left: 4px solid gray; white-space: pre-wrap; }
form button { min-height: 3rem; margin-right: 1rem; padding: 0 2rem; font: inherit; }`;

const tag = (name: string, text: string, className = ''): string =>
  `<${name} class="${className}">${escapeHtml(text)}</${name}>`;

/** Lets a long name wrap after a dot or an underscore rather than inside a word. */
const torrentName = (name: string): string => tag('bdi', name).replace(/[._]/g, '$&<wbr>');

const htmlLang = (language: Language): string => (language === 'en' ? language : LANGUAGE_PACKS[language].locale);

/** The page must not be framed, load anything, or run any script but its own. */
function page(status: number, language: Language, main: string[], screen?: PageAssets & { data: PageData }): WebReply {
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">`;
  const title = render(t('web.pageTitle'), language);
  const policy = [
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; frame-ancestors 'none'",
  ];
  let scripts = '';
  if (screen) {
    policy.push(
      `script-src 'sha256-${createHash('sha256').update(screen.script).digest('base64')}'; connect-src 'self'`,
    );
    const data = JSON.stringify(screen.data).replaceAll('<', '\\u003c');
    scripts = `<script type="application/json" id="steward-data">${data}</script><script>${screen.script}</script>`;
  }
  return {
    status,
    headers: { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': policy.join('; ') },
    body: `<!doctype html><html lang="${htmlLang(language)}">${head}<title>${title}</title><style>${STYLE}${screen?.style ?? ''}</style><main>${main.join('')}</main>${scripts}</html>`,
  };
}

/** The reader of a dead link is unknown, so this page is in every language. */
export function gonePage(): WebReply {
  const headings = LANGUAGES.map((language) => {
    const heading = tag('h1', render(t('web.linkGone'), language));
    return language === 'en' ? heading : `<div lang="${htmlLang(language)}">${heading}</div>`;
  });
  return page(404, 'en', headings);
}

function plainForm(plan: ShownPlan, say: (text: Text) => string): string[] {
  const items = plan.items.map(({ name, facts, reason }) => {
    const why = reason ? tag('small', say(t('approvals.chosenBy', { reason }))) : '';
    return `<li>${torrentName(name)}${tag('small', say(facts))}${why}</li>`;
  });
  return [
    ...plan.warnings.map((warning) => tag('p', say(warning), 'warning')),
    tag('h1', say(plan.question)),
    plan.details.length > 0 ? tag('p', plan.details.join('\n'), 'details') : '',
    `<ol>${items.join('')}</ol>`,
    ...plan.notes.map((note) => tag('p', say(note))),
    plan.leftOut ? tag('p', say(plan.leftOut), 'note') : '',
    tag('p', say(askedLine(plan, plan.expiresInMs)), 'note'),
    `<form method="post"><button formaction="?answer=deny">${say(t('web.deny'))}</button>`,
    `<button class="approve" formaction="?answer=approve">${say(t('web.approve'))}</button></form>`,
  ];
}

/** `refusal` says why an answer left the plan waiting. */
export function planPage(data: PageData, assets: PageAssets, refusal?: string): WebReply {
  const { plan, language } = data;
  const say = (text: Text): string => render(text, language);
  if (refusal !== undefined) return page(200, language, [tag('h1', refusal)]);
  const main =
    plan.state === 'pending' ? plainForm(plan, say) : [tag('h1', say(plan.outcome?.summary ?? t('review.working')))];
  return page(200, language, main, { ...assets, data });
}
