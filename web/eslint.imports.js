/**
 * Who may import whom in `src/`. `no-restricted-imports` cannot serve, as it sees neither `import()` nor where
 * a relative path leads. Nor can eslint-plugin-import-x, whose `no-cycle` parses every file a second
 * time, which `make check` has no time for.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

const MAY_IMPORT = {
  shared: { kinds: ['shared'], rule: 'shared/ imports no screen and no game.' },
  game: { kinds: ['shared'], rule: 'A game imports shared/ and itself, and no other game or screen.' },
  registry: { kinds: ['shared', 'registry', 'game'], rule: 'The list of games imports no screen.' },
  screen: {
    kinds: ['shared', 'registry', 'screen'],
    rule: 'A screen reaches games only through games/*.ts.',
  },
};

/** Every path here is from `src/`, with forward slashes. */
const slashed = (path) => path.replaceAll(sep, '/');
const files = new Set(
  readdirSync(SOURCE, { recursive: true })
    .map(slashed)
    .filter((path) => /\.(ts|svelte)$/.test(path)),
);

function partOf(path) {
  const [folder, name = '', ...within] = path.split('/');
  if (folder === 'shared') return { kind: 'shared' };
  if (folder !== 'games') return { kind: 'screen' };
  return within.length > 0 ? { kind: 'game', name } : { kind: 'registry' };
}

/** Undefined for a package, and for whatever lies outside `src/`. */
function resolve(from, specifier) {
  if (!/^(\.|\$shared\/)/.test(specifier)) return undefined;
  const path = specifier[0] === '$' ? posix.normalize(specifier.slice(1)) : posix.join(from, '..', specifier);
  if (path.startsWith('..')) return undefined;
  return [`${path}.ts`, posix.join(path, 'index.ts')].find((file) => files.has(file)) ?? path;
}

function importsOnDisk(file) {
  const text = readFileSync(join(SOURCE, file), 'utf8');
  const code = file.endsWith('.svelte') ? (text.match(/<script[^]*?<\/script>/g) ?? []).join('\n') : text;
  return ts.preProcessFile(code).importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []);
}

const graph = new Map([...files].map((file) => [file, importsOnDisk(file)]));

/** A shortest chain of imports from one file to another. Imports of types count. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, sofar] of chains) {
    if (file === to) return sofar;
    for (const next of graph.get(file) ?? []) if (!chains.has(next)) chains.set(next, [...sofar, next]);
  }
}

/** A rule that asks `faultOf(file, imported)` about every import, re-export, `import()` and glob. */
const ruleOf = (faultOf) => ({
  create(context) {
    const file = slashed(relative(SOURCE, context.filename));
    function check(node) {
      const imported = typeof node.value === 'string' && resolve(file, node.value);
      const message = imported && faultOf(file, imported);
      if (message) context.report({ node, message });
    }
    return {
      ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration) > Literal':
        check,
      'CallExpression[callee.object.type="MetaProperty"][callee.property.name="glob"] Literal': check,
    };
  },
});

function trespass(file, imported) {
  const [own, other] = [partOf(file), partOf(imported)];
  const { kinds, rule } = MAY_IMPORT[own.kind];
  return kinds.includes(other.kind) || (own.kind === 'game' && own.name === other.name) ? undefined : rule;
}

function circle(file, imported) {
  const back = chain(imported, file);
  return back && `Imports go in a circle: ${[file, ...back].join(' → ')}.`;
}

export default {
  files: ['src/**/*.{ts,svelte}'],
  plugins: { imports: { rules: { boundaries: ruleOf(trespass), 'no-circle': ruleOf(circle) } } },
  rules: { 'imports/boundaries': 'error', 'imports/no-circle': 'error' },
  // ESLint's cache lasts while a file and the settings stay the same, and a circle may be broken in another file.
  settings: { circles: [...graph].flatMap(([file, all]) => all.flatMap((one) => circle(file, one) ?? [])) },
};
