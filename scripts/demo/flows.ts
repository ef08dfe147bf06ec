import { readExample, type FlowNode } from '../rig/examples.ts';

export const HUB = 'steward-example-hub';
export const DOWNLOADER = 'steward-example-downloader';

/** An example's tab, without the config nodes that the demo shares between its tabs. */
const tabOf = (example: string, changes?: Record<string, object>): FlowNode[] =>
  readExample(example, changes).filter((node) => node.type === 'tab' || node.z !== undefined);

/** For the user's own downloader: the examples as they ship, which do nothing until they are clicked. */
export const carefulTabs = (): FlowNode[] => [
  ...tabOf('Clean up with approval'),
  ...tabOf('Pause what is stuck'),
  ...tabOf('Commands and tools'),
];

/** For the generated torrents: the same, with days cut down to seconds, and a feed whose stall comes by mail. */
export const localTabs = (): FlowNode[] => [
  ...tabOf('Clean up with approval', {
    'clean-list': { name: 'finished', where: { name: 'Finished', complete: true } },
    'clean-about': {
      info: 'Click the button left of **Clean up**, then approve or deny in the **Approvals** sidebar tab. What you delete goes into the bin, and **Undo all** brings it back.\n\n点击 **Clean up** 左侧的按钮，然后在侧边栏的**待批准**页批准或拒绝。删除的种子会进入回收站，点击 **Undo all** 即可恢复。',
    },
  }),
  ...tabOf('Pause what is stuck', {
    'stuck-list': { name: 'idle and unfinished', where: { minIdle: '10s', complete: false } },
  }),
  ...tabOf('Commands and tools'),
  ...tabOf('Feed to download within a quota', { 'steward-rss-trigger': { every: '0', firstRun: 'emit' } }),
  ...tabOf('Stall to mail', { 'steward-stall-watch': { after: '15s', reannounce: false, where: { label: 'feed' } } }),
];

export function bridgeTab(url: string): FlowNode[] {
  return [
    { id: 'demo-mqtt', type: 'tab', label: 'MQTT' },
    { id: 'demo-bridge', type: 'steward-mqtt-bridge', z: 'demo-mqtt', hub: HUB, url, x: 160, y: 80, wires: [[]] },
  ];
}
