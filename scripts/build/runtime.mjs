// Bundles the runtime as CommonJS files, of which Node-RED loads only those that the flows use.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { transform } from 'esbuild';
import { bundleFiles, FOR_NODE, root } from './bundle.mjs';
import { ON_FIRST_CALL } from './on-first-call.mjs';

const source = (file) => path.join(root, 'nodes', file);
const nameOf = (file) => path.relative(source('.'), file).replace(/\.ts$/, '').replace(/\W/g, '-');

/** Exports the functions of a module, each of which loads it when called. */
async function standInFor(file) {
  const { metafile } = await bundleFiles({ entryPoints: [file], bundle: false, format: 'esm' });
  const [{ exports: names }] = Object.values(metafile.outputs);
  const code = fs.readFileSync(file, 'utf8');
  const standIn = (name) => {
    // What rejects must not throw instead.
    const mode = new RegExp(`export (async function ${name}\\b|const ${name}\\b[^=]*= async)`).test(code)
      ? 'async'
      : '';
    return `export const ${name} = ${mode} (...args) => (loaded ??= require('./${nameOf(file)}.js')).${name}(...args);`;
  };
  return ['let loaded;', ...names.filter((name) => /^[a-z]/.test(name)).map(standIn)].join('\n');
}

/**
 * Each entry imports the hub too. So all that the hub needs goes into one file, and not into one for each set of entries
 * that share it.
 */
const entryFor = (file) =>
  `import ${JSON.stringify(source('palette/hub/runtime.ts'))}; import 'pack'; export * from ${JSON.stringify(file)};`;

const loadOnFirstCall = (files, pack) => ({
  name: 'on-first-call',
  setup(bundler) {
    bundler.onResolve({ filter: /^pack$/ }, () => ({ namespace: 'pack', path: 'pack' }));
    bundler.onResolve({ filter: /^\.\/[\w-]+\.js$/, namespace: 'stand-in' }, () => ({ external: true }));
    bundler.onResolve({ filter: /\.ts$/ }, ({ kind, namespace, path: name, resolveDir }) => {
      const file = path.resolve(resolveDir, name);
      if (namespace === 'entry' || !files.includes(file)) return undefined;
      return { namespace: kind === 'entry-point' ? 'entry' : 'stand-in', path: file };
    });
    const resolveDir = source('palette');
    bundler.onLoad({ filter: /./, namespace: 'pack' }, () => ({ contents: pack, resolveDir }));
    bundler.onLoad({ filter: /./, namespace: 'entry' }, (entry) => ({ contents: entryFor(entry.path), resolveDir }));
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, async (file) => ({ contents: await standInFor(file.path) }));
  },
});

/** A bundled library is required too, since an import would first scan its whole text for exports. */
async function toCommonJs(file) {
  const text = file.text.replace(/\bimport\(("\.\.\/libraries\/[^"]+")\)/g, 'Promise.resolve($1).then(require)');
  const { code } = await transform(text, { ...FOR_NODE, charset: 'utf8' });
  return [path.basename(file.path), code];
}

/**
 * `pack` is the source of the module that Node-RED loads. Gives the files by name, and a folder for them that is named
 * after their content: a Node-RED that still runs when the pack is updated must not load a part of another version.
 */
export async function bundleRuntime(pack, { plugins, ...options }) {
  const files = ON_FIRST_CALL.map(source);
  const { outputFiles } = await bundleFiles({
    ...FOR_NODE,
    ...options,
    entryPoints: { pack: 'pack', ...Object.fromEntries(files.map((file) => [nameOf(file), file])) },
    // esbuild splits only ES modules, and Node.js 20 cannot load those synchronously.
    format: 'esm',
    splitting: true,
    outdir: 'dist',
    plugins: [...plugins, loadOnFirstCall(files, pack)],
  });
  const outputs = await Promise.all(outputFiles.map(toCommonJs));
  const digest = createHash('sha256').update(outputs.join()).digest('hex');
  return { folder: `runtime-${digest.slice(0, 8)}`, files: outputs };
}
