import { DAY, formatSize } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { Forecast } from '../../features/quotas/forecast.ts';
import { element } from './elements.ts';
import { translate } from './red.ts';

const BOX = { width: 300, height: 90 };
const DAYS = { back: 30, ahead: 30 };

function svg(tag: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.textContent = text;
  return node;
}

/** Free space over the last 30 days, and its forecast as a dashed line that ends where it reaches zero. */
export function diskChart({ name, samples, freeBytes: freeNow, bytesPerDay, fullOn }: Forecast): JQuery {
  const today = Math.floor(Date.now() / DAY);
  const sampled = samples.flatMap(({ day, freeBytes }) =>
    freeBytes === null ? [] : [{ day: Date.parse(day) / DAY - today, bytes: freeBytes }],
  );
  const points = freeNow === null ? sampled : [...sampled.filter(({ day }) => day < 0), { day: 0, bytes: freeNow }];
  const last = points.at(-1);
  const forecast =
    bytesPerDay === null
      ? t('editor.tooLittleHistory')
      : fullOn === null
        ? t('editor.notFillingUp')
        : t('editor.fullBy', { date: fullOn });
  const caption = translate(
    freeNow === null
      ? t('household.freeUnknown', { forecast })
      : t('editor.freeAndForecast', { free: formatSize(freeNow), forecast }),
  );
  const figure = element('figure', 'steward-chart').append(
    element('figcaption').append(element('bdi', '', name), element('small', '', caption)),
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
    'aria-label': `${name}: ${caption}`,
  });
  chart.append(
    svg('path', { class: 'steward-axis', d: `M0 ${BOX.height}H${BOX.width}M${x(0)} 0V${BOX.height}` }),
    line(points, 'steward-past'),
    line([last, end], 'steward-ahead'),
    svg('circle', { cx: x(last.day), cy: y(last.bytes), r: 3 }),
    label(-DAYS.back, 'start', translate(t('editor.chartStart'))),
    label(0, 'middle', translate(t('editor.chartToday'))),
    label(DAYS.ahead, 'end', translate(t('editor.chartEnd'))),
  );
  return figure.append(chart);
}
