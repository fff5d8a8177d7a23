import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { noticedWorker } from './notices.ts';
import { OLDEST } from './old-browsers.ts';

/** Nothing may be fetched, so whatever runs is what the file brought. */
const POLICY = `default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data: blob:; worker-src blob:;
  style-src 'unsafe-inline'; img-src data: blob:; font-src data:; media-src data:; base-uri 'none'`;

const script = (attributes: string, code: string) =>
  `<script ${attributes}>${code.replace(/<(\/script|!--)/gi, '\\x3C$1')}</script>`;

/** In lines, since mail may break one of more than 998 characters. */
const deflated = (code: string) =>
  deflateRawSync(code, { level: 9 })
    .toString('base64')
    .replace(/.{900}/g, '$&\n');

/** A script that runs apart from the page's bundle. */
async function builtApart(name: string, define: Record<string, string>): Promise<string> {
  const entry = fileURLToPath(new URL(`../src/offline/file/${name}.ts`, import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    define,
    plugins: [noticedWorker()],
    build: { write: false, target: OLDEST, lib: { entry, formats: ['iife'], name } },
  });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

/** Folds the whole bundle into its page, and leaves two places for `ulov/takeaway/one_file.py` to fill. */
export function oneFile(define: Record<string, string>): Plugin {
  return {
    name: 'ulov-one-file',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const take = (ending: string) => {
          const [name, file] = Object.entries(bundle).find(([name]) => name.endsWith(ending))!;
          delete bundle[name];
          return file.type === 'chunk' ? file.code : String(file.source);
        };
        const ageCheck = script('', take('age-check.js'));
        const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${take('.css')}</style>`;
        const body = [
          script('type="text/plain" id="licences"', take('THIRD-PARTY.txt')),
          script('type="text/plain" id="worker"', await builtApart('worker', define)),
          script('type="text/plain" id="page"', deflated(take('.js'))),
          // A module runs when the page has been read, even if a bad download has cut its end off.
          script('type="module"', await builtApart('page', define)),
          ...['kits', 'engine'].map((id) => script(`type="text/plain" id="${id}"`, `PARCEL:${id}`)),
        ].join('\n');
        const logo = `data:image/svg+xml,${encodeURIComponent(take('.svg'))}`;
        const source = take('.html')
          .replace(/[^"]*\.svg/, () => logo)
          .replace(/<script type="module"[^>]*><\/script>|<link rel="stylesheet"[^>]*>/g, '')
          .replace('</head>', () => `${head}</head>`)
          .replace('<script src="age-check.js"></script>', () => ageCheck + body);
        if (Object.keys(bundle).length > 0) this.error(`These lie outside the file: ${Object.keys(bundle)}`);
        this.emitFile({ type: 'asset', fileName: 'index.html', source });
      },
    },
  };
}
