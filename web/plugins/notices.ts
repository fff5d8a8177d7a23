import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8').replaceAll('\r', '');

/** The texts in `licences/` that a package lacks, for itself or for what is built into it. */
const KEPT: Record<string, string[] | undefined> = JSON.parse(read('../../licences/index.json'));
/** No module of the bundle leads to these: the font, and the bundler's own helpers. */
const UNSEEN = ['@fontsource-variable/nunito', 'rolldown'];
/** The offline app's workers, and the script that unpacks the one file, are built apart from its page, and may hold only these. */
const IN_WORKERS = [
  'fflate',
  'idb',
  'pyodide',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
  'xz-decompress',
];
const RULE = `\n\n${'='.repeat(100)}\n`;

function packagesOf(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    .flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/'))?.[1] ?? []);
}

function noticesOf(name: string): string[] {
  const folder = `../node_modules/${name}/`;
  const { version, license, repository } = JSON.parse(read(`${folder}package.json`));
  const own = readdirSync(new URL(folder, import.meta.url))
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(folder + file));
  const kept = (KEPT[name] ?? []).map((text) => read(`../../licences/${text}.txt`));
  if (own.length + kept.length === 0)
    throw new Error(`${name} is shipped, but has no licence text. Add one to licences/index.json.`);
  // Of licences that are offered as a choice, Ulov takes the first.
  const heading = `${name} ${version}: ${license.replace(/^\((\S+) OR .*\)$/, '$1')}\nSource: ${repository?.url ?? repository}`;
  return [[heading, ...(own.length > 0 ? own : ['Its licence is given below.'])].join('\n\n'), ...kept];
}

/** Each text once. The last copy stays, so that it is below every package that points to it. */
export function noticesFor(packages: string[]): string {
  const all = [`Ulov: MIT\n\n${read('../../LICENSE')}`, ...[...packages].sort().flatMap(noticesOf)];
  const once = all.filter((text, at) => all.lastIndexOf(text) === at);
  return `${once.map((text) => text.trim()).join(RULE)}\n`;
}

/** Writes THIRD-PARTY.txt, with the whole licence of everything that the build ships. */
export function notices(): Plugin {
  let isApp = false;
  return {
    name: 'ulov-notices',
    configResolved: ({ plugins }) =>
      void (isApp = plugins.some(({ name }) => /^ulov-(engine|one-file)$/.test(name))),
    generateBundle(_, bundle) {
      const packages = new Set([...packagesOf(bundle), ...UNSEEN, ...(isApp ? IN_WORKERS : [])]);
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY.txt', source: noticesFor([...packages]) });
    },
  };
}

/** Refuses a worker with a package that THIRD-PARTY.txt would leave out. */
export function noticedWorker(): Plugin {
  return {
    name: 'ulov-noticed-worker',
    generateBundle(_, bundle) {
      const stranger = packagesOf(bundle).find((name) => !IN_WORKERS.includes(name));
      if (stranger) this.error(`A worker holds ${stranger}. Add it to IN_WORKERS in plugins/notices.ts.`);
    },
  };
}
