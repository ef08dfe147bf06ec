import type { Outcome } from '../../core/gate/outcome.ts';
import type { Outgoing } from '../../core/notices/channels.ts';
import { identityOf, type Sender } from '../../core/people.ts';
import { responseOf } from '../../doors/alexa/envelope.ts';
import { DOOR, Skill } from '../../doors/alexa/skill.ts';
import { RequestVerifier } from '../../doors/alexa/verifier.ts';
import { Fault } from '../../lib/fault.ts';
import { recordOf } from '../../lib/json.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { badSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { doorColour } from '../kit/call-tool.ts';
import type { RunningNode } from '../kit/define.ts';
import { grantRoleToDevices } from '../kit/devices.ts';
import { isWired } from '../kit/wires.ts';

/** Anybody on the internet can be refused, and must not fill the audit. */
const AUDITED_REFUSALS_PER_MINUTE = 1;
const UNVERIFIED: Sender = { channel: DOOR, id: '?', kind: 'device' };

export function setUp(running: RunningNode): void {
  const { node, config } = running;
  const hub = running.useHub();
  const { clock, roles } = hub;
  const skillId = textSetting(config.skillId);
  if (!skillId?.startsWith('amzn1.')) throw badSetting('skillId', t('alexa.badSkillId'));
  grantRoleToDevices(running, hub);

  const closing = new AbortController();
  running.onClose(() => closing.abort());
  const verifier = new RequestVerifier({ skillId, clock, signal: closing.signal });
  const skill = new Skill({
    hub,
    node: node.id,
    signal: closing.signal,
    passToFlow(text, sender, requestId) {
      running.send(1, { payload: text, sender: { ...sender }, _door: node.id, _request: requestId });
      return isWired(node, 1);
    },
  });

  const takeFlowAnswer = (_id: string, { text, answering }: Outgoing): void => {
    const { _request: requestId, result } = recordOf(answering);
    skill.takeFlowAnswer(requestId, text, recordOf(result).code);
  };
  running.onClose(hub.channels.add(node.id, { name: DOOR, private: false, send: takeFlowAnswer }));
  running.onClose(
    hub.plans.listen(node.id, ({ outcome }) => running.status(doorColour(outcome.status), outcome.summary)),
  );

  const audits = new RateLimiter(clock, AUDITED_REFUSALS_PER_MINUTE, 10);
  const showRefusal = (refusal: Outcome): void => {
    if (audits.take()) hub.gate.recordRefusal({ door: DOOR, caller: UNVERIFIED, tool: 'connect' }, refusal);
    running.status('yellow', refusal.summary);
  };

  running.status('green', t('nodeStatus.listening'));
  running.onInput(async (msg, send) => {
    const arrivedAt = clock.steady();
    const respond = (statusCode: number, payload: object): void => send(0, Object.assign(msg, { statusCode, payload }));
    if (!Buffer.isBuffer(msg.payload)) {
      respond(400, {});
      throw new Fault('bad_message', t('alexa.needsRawBody'));
    }
    const { headers } = (msg.req ?? {}) as { headers?: unknown };
    const request = await verifier.verify(msg.payload.toString(), recordOf(headers));
    if ('status' in request) {
      showRefusal(request);
      return respond(400, {});
    }
    const sender = skill.senderOf(request);
    const identity = identityOf(sender);
    if (roles.resolve(sender)) running.status('green', roles.personOf(sender)?.name ?? identity);
    else running.status('yellow', t('nodeStatus.notListed', { identity }));
    respond(200, responseOf(await skill.answer(request, arrivedAt)));
  });
}
