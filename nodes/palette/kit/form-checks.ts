import type { NodeAPI } from 'node-red';
import { recordOf } from '../../lib/json.ts';
import { Redaction } from '../../core/redaction/redaction.ts';
import type { Language } from '../../locales/text.ts';
import { adminRoute } from './admin.ts';
import { configOf, nonEmptyCredentials, secretsAmong, providedByConfigNode, type NodeSettings } from './define.ts';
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
  /** The whole request, not yet checked. */
  request: Record<string, unknown>;
  /** The settings of another node that the request holds. */
  read: (form: Form, given: Record<string, unknown>) => NodeSettings & { hasStoredSecret: boolean };
  /** The deployed config node that a property names. */
  use: <T>(key: string) => T;
}

/** A connection test or a preview of a form's unsaved values. It changes nothing. What it throws is shown. */
export type FormCheck = (unsaved: UnsavedForm) => Promise<Omit<FormCheckResult, 'ok'>>;

/** What the editor holds in place of a stored password. */
const UNCHANGED = '__PWRD__';
const TIMEOUT_MS = 60_000;

/** A credential that was not typed anew is the stored one. */
function settingsIn(RED: NodeAPI, form: Form, given: Record<string, unknown>): ReturnType<UnsavedForm['read']> {
  const typed = recordOf(given.credentials);
  const stored = nonEmptyCredentials(RED.nodes.getCredentials(String(given.id)));
  const fields = form.fields.filter(isCredential);
  const isUnchanged = (key: string): boolean => (typed[key] ?? UNCHANGED) === UNCHANGED;
  return {
    config: configOf(form, recordOf(given.config)),
    credentials: nonEmptyCredentials(
      Object.fromEntries(fields.map(({ key }) => [key, isUnchanged(key) ? stored[key] : typed[key]])),
    ),
    hasStoredSecret: fields.some(({ key, kind }) => kind !== 'login' && isUnchanged(key) && key in stored),
  };
}

/** The route needs the right to deploy, since a check sends stored credentials to the address in the form. */
export function serveFormCheck(RED: NodeAPI, form: Form, checkForm: FormCheck): void {
  adminRoute(
    RED,
    'post',
    `${FORM_CHECKS_ROUTE}/${form.name}`,
    'write',
    async ({ input, language }): Promise<FormCheckResult> => {
      const redaction = new Redaction();
      const read: UnsavedForm['read'] = (itsForm, given) => {
        const settings = settingsIn(RED, itsForm, given);
        redaction.learn(...secretsAmong(settings.credentials));
        return settings;
      };
      const { config, credentials } = read(form, input);
      try {
        const {
          summary,
          rows = [],
          offers = {},
          notes = [],
          asks,
        } = await checkForm({
          RED,
          id: String(input.id),
          language,
          testMailTo: typeof input.testMailTo === 'string' ? input.testMailTo.trim() : undefined,
          signal: AbortSignal.timeout(TIMEOUT_MS),
          config,
          credentials,
          request: input,
          read,
          use: (key) => providedByConfigNode(RED, config[key], key),
        });
        const shown = rows.map((row) => ({
          ...row,
          name: redaction.text(row.name),
          note: redaction.translations(row.note),
        }));
        return {
          ok: true,
          summary: redaction.translations(summary),
          rows: shown,
          offers,
          notes: notes.map((note) => redaction.translations(note)),
          asks,
        };
      } catch (error) {
        return { ok: false, summary: redaction.fault(error).text };
      }
    },
  );
}
