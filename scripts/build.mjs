// Builds dist/ from the folders under nodes/palette that hold a node. Plain JavaScript, since it also runs on Node 20
// when the pack is installed from git.
import fs from 'node:fs';
import path from 'node:path';
import { bundle, bundledPackages, FOR_NODE, root } from './build/bundle.mjs';
import { bundleRuntime } from './build/runtime.mjs';
import { messagesUsedIn } from './build/used-messages.mjs';

const palette = path.join(root, 'nodes/palette');
const features = path.join(root, 'nodes/features');
const locales = path.join(root, 'nodes/locales');
const dist = path.join(root, 'dist');
const { dependencies } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));

const has = (name, file) => fs.existsSync(path.join(palette, name, file));
const read = (name, file) => fs.readFileSync(path.join(palette, name, file), 'utf8');
const names = fs.readdirSync(palette).filter((name) => has(name, 'runtime.ts'));

/** A line of an entry file for each node; `n` tells their imports apart. */
const forEachNode = (line) => names.map((name, n) => line(name, n) || '').join('\n');
const importForms = forEachNode((name, n) => `import { form as form${n} } from './${name}/form.ts';`);

const addConditions = fs
  .readdirSync(features)
  .filter((name) => fs.existsSync(path.join(features, name, 'conditions.ts')))
  .map((name, n) => `import { CONDITIONS as c${n} } from '../features/${name}/conditions.ts'; addConditions(c${n});`)
  .join('\n');

const examples = fs
  .readdirSync(path.join(root, 'examples'))
  .filter((file) => file.endsWith('.json'))
  .map((file) => JSON.parse(fs.readFileSync(path.join(root, 'examples', file), 'utf8')));

/** Runs a module that imports TypeScript, which Node 20 cannot do by itself. */
async function evaluate(contents) {
  const code = await bundle(contents, { format: 'esm', platform: 'node', external: Object.keys(dependencies) });
  return import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
}

/** Puts these lines in place of the list of languages. */
const withLanguages = (lines) => ({
  name: 'languages',
  setup: (bundler) =>
    bundler.onLoad({ filter: /nodes[\\/]locales[\\/]index\.ts$/ }, () => ({ contents: lines.join('\n') })),
});

/** A language is a file of its own, which loads when more than its names and script are needed. */
function lazyLanguage([language, { name, locale, aliases, script, ...rest }]) {
  const file = `language-${language}.js`;
  libraries.set(file, path.join(locales, language, 'index.ts'));
  const getters = Object.keys(rest).map((key) => `get ${key}() { return load().${key}; }`);
  return `export const ${language} = (() => {
    let pack;
    const load = () => (pack ??= require('../libraries/${file}').${language});
    return { name: '${name}', locale: '${locale}', aliases: ${aliases}, script: ${script}, ${getters.join()} };
  })();`;
}

/** The editor lists the kinds of downloader, and opens none. */
const withoutAdapters = {
  name: 'without-adapters',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/\w+\/adapter\.ts$/ }, () => ({ namespace: 'empty', path: 'adapter' }));
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** Bundles for the browser, with only the messages that the bundled code names. */
async function bundleForBrowser(contents, packs) {
  const options = { target: 'es2022', format: 'iife', minify: true, plugins: [withoutAdapters] };
  const isUsed = messagesUsedIn(await bundle(contents, options));
  const trimmed = Object.entries(packs).map(([language, { name, locale, aliases, messages }]) => {
    const used = {};
    for (const [area, texts] of Object.entries(messages))
      for (const [key, text] of Object.entries(texts)) if (isUsed(`${area}.${key}`)) (used[area] ??= {})[key] = text;
    return `export const ${language} = { aliases: ${aliases}, ...${JSON.stringify({ name, locale, messages: used })} };`;
  });
  return bundle(contents, { ...options, plugins: [withoutAdapters, withLanguages(trimmed)] });
}

/** File name to source, of what the runtime loads on first use. */
const libraries = new Map();

/** What `import()` names becomes a file of its own, unless it is installed. It must hold no state of the pack's. */
const bundleImportsApart = {
  name: 'imports-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind, path: name, resolveDir }) => {
      if (name.startsWith('../libraries/')) return { external: true };
      if (kind !== 'dynamic-import' || name.split('/')[0] in dependencies) return undefined;
      const source = name.startsWith('.') ? path.join(resolveDir, name) : name;
      const file = `${(name.startsWith('.') ? path.basename(resolveDir) : name).replace(/\W/g, '-')}.js`;
      libraries.set(file, source);
      return { path: `../libraries/${file}`, external: true };
    });
  },
};

/** English stands in for a page that a language lacks. */
function helpPage(name, language) {
  const file = [language, 'en'].map((each) => path.join(locales, each, 'help', `${name}.md`)).find(fs.existsSync);
  if (!file) throw new Error(`nodes/locales/en/help/${name}.md is missing.`);
  return `<script type="text/markdown" data-help-name="steward-${name}">\n${fs.readFileSync(file, 'utf8')}</script>`;
}

function licenceOf(folder) {
  const at = (file) => path.resolve(root, folder, file);
  const { name, license } = JSON.parse(fs.readFileSync(at('package.json'), 'utf8'));
  const notices = fs
    .readdirSync(at('.'))
    .filter((each) => /licen[cs]e|notice/i.test(each))
    .flatMap((each) =>
      fs.statSync(at(each)).isFile() ? each : fs.readdirSync(at(each)).map((file) => `${each}/${file}`),
    );
  if (notices.length === 0) throw new Error(`${name} is bundled, and has no licence file.`);
  return `${name} (${license})\n\n${notices.map((file) => fs.readFileSync(at(file), 'utf8').trim()).join('\n\n')}\n`;
}

function write(file, content) {
  fs.mkdirSync(path.dirname(path.join(dist, file)), { recursive: true });
  fs.writeFileSync(path.join(dist, file), content);
}

const { LANGUAGE_PACKS, forms, formsIn, builtIns, summaryOf } = await evaluate(
  `import { renderForms } from './kit/template.ts';
  ${importForms}
  export { builtIns } from './kit/built-ins.ts';
  export { LANGUAGE_PACKS } from '../locales/languages.ts';
  export { summaryOf } from './kit/form.ts';
  export const forms = [${forEachNode((_, n) => `form${n},`)}];
  export const formsIn = (language) => renderForms(forms, language);`,
);

/** The flow library and its scorecard find a type only where `registerType` is given a literal name and object. */
const registration = (name, n) =>
  `editorFor(form${n}, { hasFormCheck: ${has(name, 'form-check.ts')} })
    .registerType('steward-${name}', ${JSON.stringify(summaryOf(forms[n]))});`;

const [runtime, editor, reviewPage, mcpClient] = await Promise.all([
  bundleRuntime(
    `import { registerNode } from './kit/define.ts';
    import { serveFormCheck } from './kit/form-checks.ts';
    import { mountRouter } from './kit/http.ts';
    ${importForms}
    ${forEachNode((name, n) => `import { setUp as setUp${n} } from './${name}/runtime.ts';`)}
    ${forEachNode((name, n) => has(name, 'on-load.ts') && `import { onLoad as onLoad${n} } from './${name}/on-load.ts';`)}
    ${forEachNode((name, n) => has(name, 'form-check.ts') && `import { checkForm as checkForm${n} } from './${name}/form-check.ts';`)}
    export function register(RED) {
      const router = mountRouter(RED);
      ${forEachNode((_, n) => `registerNode(RED, router, form${n}, setUp${n});`)}
      ${forEachNode((name, n) => has(name, 'on-load.ts') && `onLoad${n}(RED);`)}
      ${forEachNode((name, n) => has(name, 'form-check.ts') && `serveFormCheck(RED, form${n}, checkForm${n});`)}
    }`,
    {
      define: { 'import.meta.url': '__filename' },
      plugins: [bundleImportsApart, withLanguages(Object.entries(LANGUAGE_PACKS).map(lazyLanguage))],
      // Every other package is bundled.
      external: Object.keys(dependencies),
    },
  ),
  bundleForBrowser(
    `import { addConditions } from './editor/conditions.ts';
    import { editorFor } from './editor/definition.ts';
    import { setBuiltIns } from './editor/lists.ts';
    setBuiltIns(${JSON.stringify(builtIns(examples))});
    ${addConditions}
    ${importForms}
    ${forEachNode(registration)}`,
    LANGUAGE_PACKS,
  ),
  bundleForBrowser(`import '../doors/web/screen/page.ts';`, LANGUAGE_PACKS),
  bundle(`export { deserializeMessage, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';`, FOR_NODE),
]);
const bundledLibraries = await Promise.all(
  [...libraries].map(async ([file, source]) => [
    file,
    await bundle(`export * from ${JSON.stringify(source)};`, FOR_NODE),
  ]),
);
const reviewStyle = read('../doors/web/screen', 'review.css');
const styles = fs.readdirSync(path.join(palette, 'editor')).filter((file) => file.endsWith('.css'));

fs.rmSync(dist, { recursive: true, force: true });
// Node-RED 4.1 loads a node file with require().
write('package.json', '{ "type": "commonjs" }\n');
// Node-RED 5 imports it, and an import scans a whole CommonJS file for its exports before it is compiled.
write('steward.js', `module.exports = (RED) => require('./${runtime.folder}/pack.js').register(RED);\n`);
for (const [file, code] of runtime.files) write(`${runtime.folder}/${file}`, code);
write('libraries/mcp-client.js', mcpClient);
for (const [file, code] of bundledLibraries) write(`libraries/${file}`, code);
write(`${runtime.folder}/review.json`, JSON.stringify({ script: reviewPage, style: reviewStyle }));
const licences = [...bundledPackages]
  .filter(Boolean)
  .sort((a, b) => a.localeCompare(b))
  .map(licenceOf);
write('THIRD-PARTY-LICENSES.txt', licences.join('\n\n'));
write(
  'steward.html',
  `<style>\n${reviewStyle}${styles.map((file) => read('editor', file)).join('')}</style>\n<script type="text/javascript">\n${editor}</script>\n${formsIn('en').html}\n`,
);
for (const [language, { locale }] of Object.entries(LANGUAGE_PACKS)) {
  const help = forEachNode((name) => helpPage(name, language));
  write(`locales/${locale}/steward.json`, JSON.stringify(formsIn(language).catalog, null, 2));
  write(`locales/${locale}/steward.html`, help);
}
fs.cpSync(path.join(root, 'icons'), path.join(dist, 'icons'), { recursive: true });
