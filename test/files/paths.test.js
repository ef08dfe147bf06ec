import { expect, it } from 'vitest';
import { pathsSetting } from '../../nodes/palette/downloader/paths.ts';

it('reads paths as people type them, and names a row that it cannot use', () => {
  const typed = [
    { remote: ' /downloads/ ', local: '"D:\\Media\\"' },
    { remote: '', local: ' ' },
    { remote: '\\\\nas\\share', local: '/mnt//nas' },
  ];
  const tidy = [
    { remote: '/downloads', local: 'D:/Media' },
    { remote: '//nas/share', local: '/mnt/nas' },
  ];
  for (const value of [typed, JSON.stringify(typed)]) expect(pathsSetting(value)).toEqual(tidy);
  expect(pathsSetting(undefined)).toEqual([]);
  expect(() => pathsSetting([tidy[0], { remote: '/a', local: '~/b' }])).toThrow('paths[2].local must be a full path');
  expect(() => pathsSetting([tidy[0], { remote: '/downloads/', local: '/b' }])).toThrow('already mapped');
});
