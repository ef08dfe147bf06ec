import { SECOND } from '../../lib/units.ts';
import type { Text } from '../../locales/text.ts';
import { PLANS_TOPIC } from '../kit/editor-api.ts';
import { translate } from './red.ts';

export interface Tab {
  id: string;
  name: Text;
  /** Its name in Font Awesome 4. */
  icon: string;
  content: JQuery;
  /** Called at first, and whenever the plans or the deployed nodes may have changed. */
  refresh: () => void;
  /** Called every second. */
  tick: () => void;
  onShow?: () => void;
}

/** A hub publishes on the plans' topic when it starts, and Node-RED on the others when a deploy has started its flows. */
const TOPICS = [PLANS_TOPIC, 'notification/runtime-deploy', 'notification/runtime-state'];

/** Adds a tab to the sidebar and keeps it up to date. Returns the function that removes it. */
export function addTab({ id, name, icon, content, refresh, tick, onShow }: Tab): () => void {
  RED.sidebar.addTab({
    id,
    label: translate(name),
    name: translate(name),
    iconClass: `fa fa-${icon}`,
    content: content.addClass('steward-sidebar'),
    enableOnEdit: true,
    pinned: true,
    onchange: onShow,
  });
  for (const topic of TOPICS) RED.comms.subscribe(topic, refresh);
  RED.comms.on('connect', refresh);
  const ticker = window.setInterval(tick, SECOND);
  refresh();
  return () => {
    window.clearInterval(ticker);
    RED.comms.off('connect', refresh);
    for (const topic of TOPICS) RED.comms.unsubscribe(topic, refresh);
    RED.sidebar.removeTab(id);
  };
}
