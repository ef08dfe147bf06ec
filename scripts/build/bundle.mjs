import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Otherwise each such literal becomes `new RegExp`, and is built again at every use. */
const KEEP_REGEXPS = { 'regexp-unicode-property-escapes': true };

export const FOR_NODE = { platform: 'node', target: 'node20', format: 'cjs', minify: true, supported: KEEP_REGEXPS };

/** The folders of the packages that have been bundled so far. */
export const bundledPackages = new Set();

export async function bundleFiles(options) {
  const result = await build({
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    charset: 'utf8',
    ...options,
  });
  for (const { inputs } of Object.values(result.metafile.outputs))
    for (const file of Object.keys(inputs)) bundledPackages.add(/^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]);
  return result;
}

/** `contents` imports as if it lay in nodes/palette. */
export async function bundle(contents, options) {
  const { outputFiles } = await bundleFiles({
    stdin: { contents, resolveDir: path.join(root, 'nodes/palette') },
    ...options,
  });
  return outputFiles[0].text;
}
