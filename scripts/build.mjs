// Builds dist/ from the folders under nodes/palette that hold a node. Plain JavaScript, since it also runs on Node 20
// when the pack is installed from git.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const palette = path.join(root, 'nodes/palette');
const dist = path.join(root, 'dist');
const { dependencies } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
const LOCALES = { 'en-US': 'en', 'zh-CN': 'zh' };

const has = (name, file) => fs.existsSync(path.join(palette, name, file));
const read = (name, file) => fs.readFileSync(path.join(palette, name, file), 'utf8');
const names = fs.readdirSync(palette).filter((name) => has(name, 'runtime.ts'));

/** A line of an entry file for each node; `n` tells their imports apart. */
const forEachNode = (line) => names.map((name, n) => line(name, n) || '').join('\n');
const importForms = forEachNode((name, n) => `import { form as form${n} } from './${name}/form.ts';`);

const bundledPackages = new Set();

async function bundle(contents, options) {
  const stdin = { contents, resolveDir: palette };
  const { outputFiles, metafile } = await build({
    stdin,
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    charset: 'utf8',
    ...options,
  });
  for (const { inputs } of Object.values(metafile.outputs))
    for (const file of Object.keys(inputs)) bundledPackages.add(/^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]);
  return outputFiles[0].text;
}

function licenceOf(folder) {
  const at = (file) => path.resolve(root, folder, file);
  const { name, license } = JSON.parse(fs.readFileSync(at('package.json'), 'utf8'));
  const file = fs.readdirSync(at('.')).find((each) => /^licen[cs]e/i.test(each));
  return `${name} (${license})\n\n${file ? fs.readFileSync(at(file), 'utf8').trim() : ''}\n`;
}

function write(file, content) {
  fs.mkdirSync(path.dirname(path.join(dist, file)), { recursive: true });
  fs.writeFileSync(path.join(dist, file), content);
}

const [runtime, editor, templating] = await Promise.all([
  bundle(
    `import { serveTrial } from './kit/trials.ts';
    ${importForms}
    ${forEachNode((name, n) => `import { register as register${n} } from './${name}/runtime.ts';`)}
    ${forEachNode((name, n) => has(name, 'trial.ts') && `import { tryOut as tryOut${n} } from './${name}/trial.ts';`)}
    module.exports = (RED) => {
      ${forEachNode((_, n) => `register${n}(RED);`)}
      ${forEachNode((name, n) => has(name, 'trial.ts') && `serveTrial(RED, form${n}, tryOut${n});`)}
    };`,
    {
      platform: 'node',
      target: 'node20',
      format: 'cjs',
      // Every other package is bundled.
      external: Object.keys(dependencies),
      // Otherwise each such literal becomes `new RegExp`, and is built again at every use.
      supported: { 'regexp-unicode-property-escapes': true },
    },
  ),
  // The flow library finds a pack's types by their literal names in these calls.
  bundle(
    `import { definitionOf } from './editor/definition.ts';
    ${importForms}
    ${forEachNode((name, n) => `RED.nodes.registerType('steward-${name}', definitionOf(form${n}, { hasTrial: ${has(name, 'trial.ts')} }));`)}`,
    { target: 'es2022', format: 'iife' },
  ),
  bundle(
    `import { renderForms } from './kit/template.ts';
    ${importForms}
    export default renderForms([${forEachNode((_, n) => `form${n},`)}]);`,
    { format: 'esm' },
  ),
]);
const { default: forms } = await import(`data:text/javascript;base64,${Buffer.from(templating).toString('base64')}`);
const styles = fs.readdirSync(path.join(palette, 'editor')).filter((file) => file.endsWith('.css'));

fs.rmSync(dist, { recursive: true, force: true });
// Node-RED 4.1 loads a node file with require().
write('package.json', '{ "type": "commonjs" }\n');
write('steward.js', runtime);
write('THIRD-PARTY-LICENSES.txt', [...bundledPackages].filter(Boolean).sort().map(licenceOf).join('\n\n'));
write(
  'steward.html',
  `<style>\n${styles.map((file) => read('editor', file)).join('')}</style>\n<script type="text/javascript">\n${editor}</script>\n${forms.html}\n`,
);
for (const [locale, language] of Object.entries(LOCALES)) {
  const help = (name) =>
    `<script type="text/markdown" data-help-name="steward-${name}">\n${read(name, `help.${locale}.md`)}</script>`;
  write(`locales/${locale}/steward.json`, JSON.stringify(forms.catalogs[language], null, 2));
  write(`locales/${locale}/steward.html`, forEachNode(help));
}
fs.cpSync(path.join(root, 'icons'), path.join(dist, 'icons'), { recursive: true });
