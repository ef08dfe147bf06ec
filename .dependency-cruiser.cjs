/** A folder of nodes/ may import its own files and those of the folders listed for it. */
const BELOW = {
  locales: [],
  lib: ['locales'],
  connectors: ['lib', 'locales'],
  media: ['connectors', 'lib', 'locales'],
  core: ['media', 'connectors', 'lib', 'locales'],
  files: ['core/journal', 'connectors', 'lib', 'locales'],
  features: ['files', 'core', 'media', 'connectors', 'lib', 'locales'],
  doors: ['core', 'media', 'connectors', 'lib', 'locales'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(BELOW).map(([folder, below]) =>
      rule(
        `${folder}-imports`,
        { path: `^nodes/${folder}/` },
        { path: '^nodes/', pathNot: `^nodes/(${[folder, ...below].join('|')})/` },
      ),
    ),
    rule(
      'only-the-palette-knows-node-red',
      { pathNot: '^nodes/palette/' },
      { path: 'node_modules/(@types/|@)?node-red' },
    ),
    rule('features-get-no-hub', { path: '^nodes/features/' }, { path: '^nodes/core/hub/core\\.ts' }),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
