import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Hub } from '../../hub.ts';
import type { Fault } from '../../lib/fault.ts';
import type { RunningNode } from './define.ts';

/** What the downloader config node provides. */
export interface ProvidedDownloader {
  hub: Hub;
  downloader: Downloader;
}

/** Joins the downloader's hub, and shows on the node when the connection fails and when it is back. */
export function useDownloader(running: RunningNode): ProvidedDownloader {
  const connected = running.use<ProvidedDownloader>('downloader');
  const { hub, downloader } = connected;
  running.join(hub);
  let shown: string | undefined;
  const show = (fault: Fault | undefined): void => {
    if (shown === (fault?.code ?? 'connected')) return;
    shown = fault?.code ?? 'connected';
    running.connectionStatus(fault ?? 'connected');
  };
  if (downloader.fault ?? downloader.snapshot) show(downloader.fault);
  else running.connectionStatus('connecting');
  running.onClose(downloader.polled.listen(({ fault }) => show(fault)));
  return connected;
}
