import { words } from '../../lib/words.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'agent-call',
  ports: { input: true, outputs: [words('answer', '回答')] },
  fields: [
    { ...NAME, hint: words('Also names the folder of its history and memory.', '也是存放其历史和记忆的文件夹名。') },
    HUB,
    { key: 'model', kind: 'config', node: 'model', required: true, label: words('Model', '模型') },
    {
      key: 'mode',
      kind: 'choice',
      label: words('Mode', '模式'),
      default: 'assistant',
      choices: {
        assistant: words('assistant: only reads', '助理：只能查看'),
        operator: words('operator: also proposes changes', '操作员：还可以提议改动'),
      },
    },
    {
      key: 'extraTools',
      kind: 'list',
      label: words('Extra tools', '额外工具'),
      suggestions: ['torrent_delete', 'memory_save', 'mail_send'],
      hint: words('A person still approves every change.', '每项改动仍需有人批准。'),
    },
    {
      key: 'onlyTools',
      kind: 'list',
      label: words('Only tools', '仅限工具'),
      hint: words('If any are listed, the agent has no others.', '填写后，助手就没有其他工具。'),
    },
    { key: 'prompt', kind: 'area', label: words('Instructions', '指示') },
    {
      key: 'skills',
      kind: 'list',
      label: words('Skills', '技能'),
      hint: words(
        "Markdown files: names in the hub's skills folder, or full paths.",
        'Markdown 文件：中枢 skills 文件夹里的名称，或完整路径。',
      ),
    },
    { key: 'maxSteps', kind: 'count', label: words('Most steps', '最多步数'), default: '10' },
    { key: 'timeLimit', kind: 'duration', label: words('Time limit', '时限'), default: '5m' },
    {
      key: 'token',
      kind: 'token',
      label: words('Terminal token', '终端令牌'),
      hint: words(
        'For the steward-chat command, which is off without one.',
        '供 steward-chat 命令使用；不填则不开放。',
      ),
    },
    {
      key: 'terminalId',
      kind: 'text',
      label: words('Terminal id', '终端 ID'),
      default: 'owner',
      hint: words(
        'Whoever holds the token is the person listed as terminal:id.',
        '持有令牌者就是身份为 terminal:ID 的那个人。',
      ),
    },
    { key: 'path', kind: 'text', label: words('Terminal path', '终端路径'), default: '/steward/chat' },
  ],
};
