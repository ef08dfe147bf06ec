import type { NodeAPI } from 'node-red';
import { recordOf } from '../../lib/json.ts';
import { Redaction } from '../../core/redaction/redaction.ts';
import type { Language } from '../../locales/text.ts';
import { adminRoute } from './admin.ts';
import { configOf, nonEmptyCredentials, providedByConfigNode, type NodeSettings } from './define.ts';
import { FORM_CHECKS_ROUTE, type FormCheckResult } from './editor-api.ts';
import { isCredential, type Form } from './form.ts';

export interface UnsavedForm extends NodeSettings {
  RED: NodeAPI;
  id: string;
  /** The editor's. */
  language: Language;
  /** Where to send a test mail, if the user has asked for one. */
  testMailTo: string | undefined;
  /** Aborts when the check has taken too long. */
  signal: AbortSignal;
  /** The deployed config node that a property names. */
  use: <T>(key: string) => T;
}

/** A connection test or a preview of a form's unsaved values. It changes nothing. What it throws is shown. */
export type FormCheck = (unsaved: UnsavedForm) => Promise<Omit<FormCheckResult, 'ok'>>;

/** What the editor holds in place of a stored password. */
const UNCHANGED = '__PWRD__';
const TIMEOUT_MS = 60_000;

/** The route needs the right to deploy, since a check sends stored credentials to the address in the form. */
export function serveFormCheck(RED: NodeAPI, form: Form, checkForm: FormCheck): void {
  adminRoute(
    RED,
    'post',
    `${FORM_CHECKS_ROUTE}/${form.name}`,
    'write',
    async ({ input, language }): Promise<FormCheckResult> => {
      const id = String(input.id);
      const typed = recordOf(input.credentials);
      const stored = nonEmptyCredentials(RED.nodes.getCredentials(id));
      const keys = form.fields.filter(isCredential).map(({ key }) => key);
      const credentials = nonEmptyCredentials(
        Object.fromEntries(
          keys.map((key) => [key, (typed[key] ?? UNCHANGED) === UNCHANGED ? stored[key] : typed[key]]),
        ),
      );
      const config = configOf(form, recordOf(input.config));
      const redaction = new Redaction();
      redaction.learn(...Object.values({ ...credentials, username: undefined }));
      try {
        const {
          summary,
          rows = [],
          offers = {},
        } = await checkForm({
          RED,
          id,
          language,
          testMailTo: typeof input.testMailTo === 'string' ? input.testMailTo.trim() : undefined,
          signal: AbortSignal.timeout(TIMEOUT_MS),
          config,
          credentials,
          use: (key) => providedByConfigNode(RED, config[key], key),
        });
        const shown = rows.map((row) => ({
          ...row,
          name: redaction.text(row.name),
          note: redaction.translations(row.note),
        }));
        return { ok: true, summary: redaction.translations(summary), rows: shown, offers };
      } catch (error) {
        return { ok: false, summary: redaction.fault(error).text };
      }
    },
  );
}
