const HEIGHTS = [4320, 2160, 1440, 1080, 720, 576, 480, 360];

/** A wide picture is cropped, so 1920x800 is 1080p too. */
function heightOfFrame(width: number, height: number): number {
  const uncropped = Math.max(height, width >= 1200 ? (width * 9) / 16 : 0);
  return HEIGHTS.find((each) => uncropped >= each * 0.93) ?? height;
}

/** Such as `1080p`, also for an interlaced picture. A number outranks `UHD` and `4K`, which may name only the source. */
export function readResolution(name: string): string | undefined {
  const [, lines] = /(?<!\d)(\d{3,4})[pi](?![a-z])/i.exec(name) ?? /[[(【](480|720|1080|2160)[\])】]/.exec(name) ?? [];
  if (lines) return `${Number(lines)}p`;
  const [, width, height] = /(?<!\d)(\d{3,4}) ?[x×*] ?(?!26[45])(\d{3,4})(?!\d)/i.exec(name) ?? [];
  if (width) return `${heightOfFrame(Number(width), Number(height))}p`;
  const has = (words: string): boolean => new RegExp(String.raw`(?<![a-z\d])(?:${words})(?![a-z\d])`, 'i').test(name);
  if (has('fhd|full[ ._-]?hd|(?:bd|hd)1080')) return '1080p';
  if (has('8k')) return '4320p';
  return has('(?:bd|hd)?4k|uhd|ultra[ ._-]?hd') ? '2160p' : undefined;
}
