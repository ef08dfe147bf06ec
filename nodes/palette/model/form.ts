import { words } from '../../lib/words.ts';
import { NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'model',
  labelledBy: 'model',
  fields: [
    NAME,
    {
      key: 'url',
      kind: 'text',
      label: words('URL', '地址'),
      required: true,
      placeholder: 'http://localhost:11434/v1',
      hint: words(
        'The base of an OpenAI-style API. It gets what people ask, and the names of torrents.',
        'OpenAI 风格接口的基础地址。人们的提问和种子的名称都会发到这里。',
      ),
    },
    { key: 'model', kind: 'text', label: words('Model', '模型'), required: true },
    { key: 'apiKey', kind: 'secret', label: words('API key', 'API 密钥') },
    {
      key: 'contextTokens',
      kind: 'count',
      label: words('Context', '上下文'),
      default: '32000',
      hint: words('In tokens. No more than the server is set to.', '以 token 计，不要超过服务器的设置。'),
    },
    {
      key: 'timeout',
      kind: 'duration',
      label: words('Timeout', '超时'),
      default: '2m',
      hint: words('How long the server may stay silent.', '服务器最多可以多久没有应答。'),
    },
    { key: 'stream', kind: 'flag', label: words('Stream replies', '流式接收回复'), default: true },
  ],
};
