import type { NodeAPI } from 'node-red';
import { auditCsv } from '../../core/audit/csv.ts';
import { searchAudit } from '../../core/audit/search.ts';
import { toAnswer } from '../../core/gate/answers.ts';
import { splitIdentity } from '../../core/people.ts';
import { previewOf } from '../../core/plans/prompt.ts';
import type { Hub } from '../../hub.ts';
import { Refusal } from '../../lib/fault.ts';
import { textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { adminRoute, type AdminRequest } from '../kit/admin.ts';
import { HUBS_ROUTE, PLANS_ROUTE, type ShownHub, type ShownPlan, type Stranger } from '../kit/editor-api.ts';

/** What the sidebar shows. Other read tools reach outside servers, which is not for a user who may only look. */
const SIDEBAR_TOOLS = ['torrent_list', 'quota_status', 'disk_forecast', 'audit_list'];

const STRANGERS = { most: 10, amongLast: 5000 };

async function strangersOf({ audit, roles }: Hub): Promise<Stranger[]> {
  const found = new Map<string, string>();
  let read = 0;
  for await (const { code, who, time } of audit.entries()) {
    const unlisted = code === 'unknown_sender' && !roles.personOf({ ...splitIdentity(who), kind: 'person' });
    if (unlisted && !found.has(who)) found.set(who, time);
    if (found.size >= STRANGERS.most || ++read >= STRANGERS.amongLast) break;
  }
  return [...found].map(([identity, time]) => ({ identity, time }));
}

/** Whoever may read flows sees the hubs' data. Whoever may deploy could rewire the gate anyway, and so may approve. */
export function serveEditor(RED: NodeAPI, hubs: ReadonlyMap<string, Hub>): void {
  adminRoute(RED, 'get', PLANS_ROUTE, 'read', (): ShownPlan[] =>
    [...hubs.values()].flatMap(({ plans, roles, redaction, settings, clock }) =>
      plans.pending().map((plan) => ({
        ...previewOf(plan, roles, redaction),
        id: plan.id,
        hub: settings.name,
        expiresInMs: plan.expiresAt - clock.now(),
      })),
    ),
  );

  adminRoute(RED, 'post', `${PLANS_ROUTE}/:id`, 'write', ({ params, input: { approve }, user, language }) => {
    if (typeof approve !== 'boolean') throw new Refusal('bad_arguments', t('nodes.badApprove'));
    const id = String(params.id);
    return [...hubs.values()]
      .find(({ plans }) => plans.find(id))
      ?.approvals.decideInEditor(id, user, approve, language);
  });

  adminRoute(RED, 'get', HUBS_ROUTE, 'read', (): ShownHub[] =>
    [...hubs].map(([id, hub]) => ({ id, name: hub.settings.name })),
  );

  const hubRoute = (
    method: 'get' | 'post',
    route: string,
    answer: (hub: Hub, request: AdminRequest) => unknown,
  ): void =>
    adminRoute(RED, method, `${HUBS_ROUTE}/:id/${route}`, 'read', (request) => {
      const hub = hubs.get(String(request.params.id));
      return hub && answer(hub, request);
    });

  hubRoute('get', 'strangers', strangersOf);

  hubRoute('get', 'audit', async ({ audit }, { input }) => ({
    csv: await auditCsv(searchAudit(audit, { text: textSetting(input.text) ?? '' })),
  }));

  hubRoute('post', 'tools/:tool', async ({ gate, redaction }, { params, input, language }) => {
    const tool = SIDEBAR_TOOLS.find((name) => name === params.tool);
    if (tool === undefined) return undefined;
    return toAnswer(
      await gate.attempt({ door: 'editor', caller: 'flow', tool, args: input.args ?? {} }),
      language,
      redaction,
    );
  });
}
