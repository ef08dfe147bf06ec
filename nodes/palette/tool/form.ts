import { words } from '../../lib/words.ts';
import { HUB, NAME, type Form } from '../kit/form.ts';

export const form: Form = {
  name: 'tool',
  ports: { input: false, outputs: [words('call', '调用')] },
  fields: [
    { ...NAME, required: true, placeholder: 'note_add' },
    HUB,
    {
      key: 'description',
      kind: 'area',
      label: words('Description', '说明'),
      hint: words('Tells a model what the tool is for.', '告诉模型这个工具的用途。'),
    },
    {
      key: 'schema',
      kind: 'json',
      label: words('Schema', '参数格式'),
      hint: words('JSON Schema of the arguments. Left blank, it takes none.', '参数的 JSON Schema。留空表示没有参数。'),
    },
    {
      key: 'effect',
      kind: 'choice',
      label: words('Effect', '影响'),
      default: 'irreversible',
      choices: {
        irreversible: words('irreversible: always asks', '不可撤销：总是需要批准'),
        write: words('write: an agent asks', '写入：AI 助手需要批准'),
        read: words('read: never asks', '只读：无需批准'),
      },
    },
    { key: 'timeout', kind: 'duration', label: words('Time limit', '时限'), default: '20s' },
    {
      key: 'program',
      kind: 'text',
      label: words('Program', '程序'),
      hint: words('Left blank, the flow wired to this node does the work.', '留空则由连接到此节点的流程来执行。'),
    },
    {
      key: 'arguments',
      kind: 'area',
      label: words('Arguments', '程序参数'),
      hint: words(
        "The program's, one a line, with no quotes. A line such as {title} stands for that value.",
        '每行一个，不加引号。像 {title} 这样的一行会替换为对应的值。',
      ),
    },
  ],
};
