/** A node of the pack in a household, with a probe or node for each output. */
export const node = (id, name, outputs, more) => ({
  id,
  type: `steward-${name}`,
  downloader: 'dl',
  hub: 'hub',
  wires: outputs.map((to) => [to]),
  ...more,
});
export const list = (more) => node('list', 'torrent-list', ['listed'], more);
export const pause = (more) => node('pause', 'pause', ['changed', 'unchanged'], more);
export const add = (more) => node('add', 'torrent-add', ['added', 'unadded'], more);
export const deleter = (more) => node('delete', 'delete-with-confirm', ['deleted', 'kept', 'pending'], more);
export const action = (id, tool) => node(id, 'action', ['done', 'undone'], { tool });
