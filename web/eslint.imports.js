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

/** A screen imports only from the floors below its own. The files in `src/` itself stand on top. */
const FLOORS = [
  ['post'],
  ['class', 'family'],
  ['homework', 'review', 'setup'],
  ['home', 'room', 'workshop'],
  ['party'],
  ['aquarium'],
  ['rivals', 'voyage'],
  ['computer', 'lab', 'offline'],
  ['games'],
  ['shared'],
];

/** Every path here is from `src/`, with forward slashes. */
const slashed = (path) => path.replaceAll(sep, '/');
const files = new Set(
  readdirSync(SOURCE, { recursive: true })
    .map(slashed)
    .filter((path) => /\.(ts|svelte)$/.test(path)),
);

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

const isTest = (file) => file.endsWith('.test.ts');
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

const floorOf = (path) => FLOORS.findIndex((folders) => folders.includes(path.split('/')[0]));
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];

function trespass(file, imported) {
  if (imported.startsWith('samples/') && isTest(file)) return undefined;
  const [own, other] = [file, imported].map((path) => path.split('/')[0]);
  if (file !== own && floorOf(file) < 0) return `${own}/ needs a floor in eslint.imports.js.`;
  if (file !== own && own !== other && floorOf(imported) <= floorOf(file))
    return `${own}/ imports only from the floors below its own, and ${other} is not there.`;
  if (gameOf(file) && other === 'games' && gameOf(imported) !== gameOf(file))
    return 'A game imports shared/ and itself, and no other game.';
  if (gameOf(imported) && own !== 'games') return 'A screen reaches games only through games/*.ts.';
}

/** The two folders, side by side in one, that these files lie in. */
function siblings(file, imported) {
  const [own, other] = [file, imported].map((path) => path.split('/').slice(0, -1));
  const fork = own.findIndex((name, depth) => name !== other[depth]);
  return fork >= 0 && other[fork] ? [own, other].map((names) => names.slice(0, fork + 1).join('/')) : [];
}

const folderImports = new Set(
  [...graph].flatMap(([file, all]) => (isTest(file) ? [] : all.map((one) => siblings(file, one).join()))),
);

function mutual(file, imported) {
  const [own, other] = siblings(file, imported);
  if (!isTest(file) && folderImports.has(`${other},${own}`))
    return `${own}/ and ${other}/ import each other.`;
}

function circle(file, imported) {
  const back = chain(imported, file);
  return back ? `Imports go in a circle: ${[file, ...back].join(' → ')}.` : mutual(file, imported);
}

export default {
  files: ['src/**/*.{ts,svelte}'],
  plugins: { imports: { rules: { 'one-way': ruleOf((...pair) => trespass(...pair) ?? circle(...pair)) } } },
  rules: { 'imports/one-way': 'error' },
  // ESLint's cache lasts while a file and the settings stay the same, and a circle may be broken in another file.
  settings: { circles: [...graph].flatMap(([file, all]) => all.flatMap((one) => circle(file, one) ?? [])) },
};
