// Home Assistant's voice examples hold English and Chinese. A language with a `home-assistant.ts` gets copies of its own.
import fs from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { parseDocument } from 'yaml';
import { LANGUAGES } from '../nodes/locales/languages.ts';
import { PROJECT } from './rig/node-red.ts';

interface Wording {
  /** `offline` and `late` go into a Jinja string, so they can hold no apostrophe. */
  voice: { name: string; description: string; offline: string; late: string; sentences: string[] };
  familySentences: string[];
}

const FOLDER = path.join(PROJECT, 'examples/home-assistant');
const read = (name: string): string => fs.readFileSync(path.join(FOLDER, `${name}.yaml`), 'utf8');
const parse = (text: string) => parseDocument(text, { logLevel: 'error' });

function voiceIn({ name, description, offline, late, sentences }: Wording['voice']) {
  const document = parse(
    read('voice')
      .replace(/'I cannot reach [^']+'/, `'${offline}'`)
      .replace(/'The download steward did not answer [^']+'/, `'${late}'`),
  );
  document.setIn(['blueprint', 'name'], name);
  document.setIn(['blueprint', 'description'], description);
  document.setIn(['blueprint', 'input', 'sentences', 'default'], document.createNode(sentences));
  return document;
}

function familyIn(language: string, sentences: string[]) {
  const document = parse(read('family-request').replaceAll('voice.yaml', `voice.${language}.yaml`));
  document.setIn([0, 'use_blueprint', 'input', 'sentences'], document.createNode(sentences));
  return document;
}

/** Each file's path and text. */
export async function translatedBlueprints(): Promise<[string, string][]> {
  const files: [string, string][] = [];
  for (const language of LANGUAGES) {
    const source = `nodes/locales/${language}/home-assistant.ts`;
    if (!fs.existsSync(path.join(PROJECT, source))) continue;
    const { voice, familySentences } = (await import(path.join(PROJECT, source))) as Wording;
    const documents = { voice: voiceIn(voice), 'family-request': familyIn(language, familySentences) };
    for (const [name, document] of Object.entries(documents)) {
      const filepath = path.join(FOLDER, `${name}.${language}.yaml`);
      const text = `# Made from ${name}.yaml and ${source} by \`npm run docs\`.\n${document.toString({ lineWidth: 0 })}`;
      files.push([filepath, await format(text, { ...(await resolveConfig(filepath)), filepath })]);
    }
  }
  return files;
}
