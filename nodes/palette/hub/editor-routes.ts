import type { NodeAPI } from 'node-red';
import { auditCsv } from '../../core/audit/csv.ts';
import { searchAudit } from '../../core/audit/search.ts';
import { toAnswer } from '../../core/gate/answers.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import { splitIdentity } from '../../core/people.ts';
import type { Hub } from '../../hub.ts';
import { listSetting, textSetting } from '../../lib/settings.ts';
import { adminRoute, streamedText, type AdminRequest } from '../kit/admin.ts';
import { HUBS_ROUTE, type Attention, type ShownHub, type Stranger } from '../kit/editor-api.ts';
import { servePlans } from './plan-routes.ts';

/** What the sidebar shows. Other read tools reach outside servers, which is not for a user who may only look. */
const SIDEBAR_TOOLS = ['torrent_list', 'quota_status', 'disk_forecast', 'audit_list', 'bin_list'];

const MOST_ALERTS_SHOWN = 50;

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

function attentionOf({ setupWarnings, unsentAlerts, redaction }: Hub, { language }: AdminRequest): Attention {
  const alerts = unsentAlerts.all();
  return {
    warnings: setupWarnings.all().map((warning) => redaction.render(warning, language)),
    alerts: alerts.slice(0, MOST_ALERTS_SHOWN),
    total: alerts.length,
  };
}

function dismiss(hub: Hub, request: AdminRequest): Attention {
  hub.unsentAlerts.dismiss(listSetting(request.input.ids));
  return attentionOf(hub, request);
}

/** For a button of the sidebar that calls a tool. */
const calling =
  (tool: string) =>
  async ({ gate, redaction }: Hub, { input, language }: AdminRequest): Promise<Answer> =>
    toAnswer(await gate.attempt({ door: 'editor', caller: 'flow', tool, args: input.args }), language, redaction);

/** Whoever may read flows sees the hubs' data. Changing anything takes the right to deploy. */
export function serveEditor(RED: NodeAPI, hubs: ReadonlyMap<string, Hub>): void {
  servePlans(RED, hubs);

  adminRoute(RED, 'get', HUBS_ROUTE, 'read', (): ShownHub[] =>
    [...hubs].map(([id, hub]) => ({ id, name: hub.settings.name })),
  );

  const hubRoute = (
    method: 'get' | 'post',
    route: string,
    answer: (hub: Hub, request: AdminRequest) => unknown,
    needs: 'read' | 'write' = 'read',
  ): void =>
    adminRoute(RED, method, `${HUBS_ROUTE}/:id/${route}`, needs, (request) => {
      const hub = hubs.get(String(request.params.id));
      return hub && answer(hub, request);
    });

  hubRoute('get', 'strangers', strangersOf);

  hubRoute('get', 'attention', attentionOf);
  hubRoute('post', 'dismiss', dismiss, 'write');
  hubRoute('post', 'restore', calling('torrent_restore'), 'write');
  hubRoute('post', 'take', calling('feed_take'), 'write');

  hubRoute('get', 'audit', ({ audit }, { input }) =>
    streamedText('csv', auditCsv(searchAudit(audit, { text: textSetting(input.text) ?? '' }))),
  );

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
