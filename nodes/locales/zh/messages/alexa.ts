export const alexa = {
  // What an Echo says
  welcome: '想了解下载的什么情况？',
  help: '你可以问在下载什么、某部电影下好了吗，或者还剩多少空间；也可以说暂停、继续或删除，再加上片名。需要什么？',
  reprompt: '你可以问在下载什么，或者说“帮助”。',
  notUnderstood: '抱歉，我没有听懂。需要什么？',
  tooSlow: '等得太久了。如果你让我做了改动，它仍可能生效，请过一分钟再确认。',
  goodbye: '再见。',

  // Why a request was refused
  notARequest: '有请求不是 Alexa 的格式。',
  otherSkill: '有请求是发给其他技能的，请检查技能 ID。',
  badTimestamp: '有请求的时间相差超过 150 秒，请检查本机时钟。',
  unsigned: '有请求未带签名。',
  badSignature: '签名未通过验证：{cause}',
  needsRawBody: '请在 http in 节点上勾选“Do not parse request body”（不解析请求体）。',

  // The form
  formOutputResponse: 'HTTP 响应',
  formSkillId: '技能 ID',
  formSkillIdHint: '见亚马逊控制台的 Endpoint 页面。发给其他技能的请求会被拒绝。',
  badSkillId: '必须是亚马逊给出的 ID，以 amzn1. 开头',
} as const;
