import { DAY, formatSize } from '../../lib/units.ts';
import { words } from '../../lib/words.ts';
import type { Forecast } from '../../features/quotas/forecast.ts';
import { element } from './elements.ts';
import { say } from './red.ts';

const BOX = { width: 300, height: 90 };
const DAYS = { back: 30, ahead: 30 };

function svg(tag: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.textContent = text;
  return node;
}

/** Free space over the last 30 days, and its forecast as a dashed line that ends where it reaches zero. */
export function diskChart({ name, samples, bytesPerDay, fullOn }: Forecast): JQuery {
  const today = Math.floor(Date.now() / DAY);
  const points = samples.flatMap(({ day, freeBytes }) =>
    freeBytes === null ? [] : [{ day: Date.parse(day) / DAY - today, bytes: freeBytes }],
  );
  const last = points.at(-1);
  const verdict =
    bytesPerDay === null
      ? words('not enough history', '历史数据不足')
      : fullOn === null
        ? words('not filling up', '空间没有在减少')
        : words(`full by ${fullOn}`, `预计 ${fullOn} 用满`);
  const free = last ? say(words(`${formatSize(last.bytes)} free, `, `剩余 ${formatSize(last.bytes)}，`)) : '';
  const figure = element('figure', 'steward-chart').append(
    element('figcaption').append(element('bdi', '', name), element('small', '', free + say(verdict))),
  );
  if (!last) return figure;

  const ahead = Math.min(
    DAYS.ahead - last.day,
    bytesPerDay !== null && bytesPerDay > 0 ? last.bytes / bytesPerDay : Infinity,
  );
  const end = bytesPerDay === null ? last : { day: last.day + ahead, bytes: last.bytes - bytesPerDay * ahead };
  const top = Math.max(1, end.bytes, ...points.map(({ bytes }) => bytes)) * 1.1;
  const x = (day: number): number => ((day + DAYS.back) / (DAYS.back + DAYS.ahead)) * BOX.width;
  const y = (bytes: number): number => BOX.height * (1 - bytes / top);
  const line = (some: typeof points, className: string): SVGElement =>
    svg('polyline', { class: className, points: some.map(({ day, bytes }) => `${x(day)},${y(bytes)}`).join(' ') });
  const label = (day: number, anchor: string, text: string): SVGElement =>
    svg('text', { x: x(day), y: BOX.height + 13, 'text-anchor': anchor }, text);
  const chart = svg('svg', {
    viewBox: `0 0 ${BOX.width} ${BOX.height + 16}`,
    role: 'img',
    'aria-label': `${name}: ${free}${say(verdict)}`,
  });
  chart.append(
    svg('path', { class: 'steward-axis', d: `M0 ${BOX.height}H${BOX.width}M${x(0)} 0V${BOX.height}` }),
    line(points, 'steward-past'),
    line([last, end], 'steward-ahead'),
    svg('circle', { cx: x(last.day), cy: y(last.bytes), r: 3 }),
    label(-DAYS.back, 'start', say(words('30 days ago', '30 天前'))),
    label(0, 'middle', say(words('today', '今天'))),
    label(DAYS.ahead, 'end', say(words('in 30 days', '30 天后'))),
  );
  return figure.append(chart);
}
