/**
 * Makes the styles work in Chrome 87, Firefox 91 and iOS 15, and refuses those that cannot.
 * Container queries and `aspect-ratio` are marked for `src/shared/old/boxes.ts`, which stands in for them there.
 */
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { AtRule, Plugin as CssPlugin } from 'postcss';
import type { Plugin } from 'vite';
import { languagesIn, LOCALES, textsOf } from './locales.ts';

export const OLDEST = ['chrome87', 'firefox91', 'safari15', 'ios15'];

const TOO_NEW = {
  selector: /:(has|is|where|focus-visible|modal|popover-open)\b|:not\([^()]*,|&/,
  property: /^(scale|translate|rotate|text-wrap|accent-color|content-visibility|container(-name)?|offset.*)$/,
  value:
    /\b(subgrid|color-mix|oklch|light-dark|safe|anywhere|balance|round\(|sin\(|cos\()|\d([dsl]v[hw]|r?lh|cq[ib])\b/,
};

function standInFor(query: AtRule): void {
  const condition = query.params.replace(/[^\w./:<>=-]+/g, '_');
  query.walkRules((rule) => {
    const selectors = rule.selectors.map((selector) => `${selector}[data-fits~="${condition}"]`);
    query.before(rule.clone({ selectors }));
  });
}

export const oldStyles: CssPlugin = {
  postcssPlugin: 'ulov-old-styles',
  OnceExit(root) {
    root.walkRules((rule) => {
      rule.selector = rule.selector.replace(/:where\((\.svelte-\w+)\)/g, '$1');
      if (TOO_NEW.selector.test(rule.selector)) throw rule.error(`Old browsers lack this: ${rule.selector}`);
    });
    root.walkAtRules('container', standInFor);
    root.walkDecls((declaration) => {
      const { prop, value } = declaration;
      if (
        TOO_NEW.property.test(prop) ||
        TOO_NEW.value.test(value.replace(/--[\w-]+|env\([^)]*|url\([^)]*/g, ''))
      )
        throw declaration.error(`Old browsers lack this: ${prop}: ${value}`);
      if (prop === 'container-type') declaration.cloneBefore({ prop: '--container' });
      if (prop === 'aspect-ratio') declaration.cloneBefore({ prop: '--ratio' });
      // Old flex boxes know only the long names, which grids take too.
      if (/^(align|justify)-(content|items|self)$/.test(prop) && /^(start|end)$/.test(value))
        declaration.value = `flex-${value}`;
      if (prop === 'overflow' && value === 'clip') declaration.cloneBefore({ value: 'hidden' });
    });
  },
};

/** In every language that has the text. */
export function apology(folder = LOCALES): string {
  const id = 'browser-too-old';
  const texts = languagesIn(folder).map((language) => {
    const bundle = new FluentBundle(language);
    bundle.addResource(new FluentResource(textsOf(folder, language).get(id)?.source ?? ''));
    const pattern = bundle.getMessage(id)?.value;
    return pattern ? `<p lang="${language}">${bundle.formatPattern(pattern, {}, [])}</p>` : '';
  });
  return texts.join('');
}

/** It must run in any browser at all, so it is written for the oldest and never compiled. */
const AGE_CHECK = `if (!(window.CSS && CSS.supports && CSS.supports('inset', '0') && window.Promise && Promise.any))
  document.getElementById('too-old').removeAttribute('hidden');
`;

export function oldBrowsers(): Plugin {
  return {
    name: 'ulov-old-browsers',
    enforce: 'pre',
    transform: (source, id) =>
      id.endsWith('.svelte')
        ? { code: source.replace(/(-?\d*\.?\d+)(cq(?:w|h|min))\b/g, 'calc($1 * var(--$2, 1$2))'), map: null }
        : null,
    transformIndexHtml: {
      order: 'post',
      handler(html) {
        const words = apology();
        return html.replace(
          '<body>',
          `<body><noscript>${words}</noscript><div id="too-old" hidden>${words}</div><script src="age-check.js"></script>`,
        );
      },
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'age-check.js', source: AGE_CHECK });
    },
  };
}
