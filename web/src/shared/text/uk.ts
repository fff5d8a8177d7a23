export default import.meta.glob<string>(
  ['../../../../locales/uk/**/*.ftl', '!../../../../locales/uk/**/{cli,print,serve,simulate,site}.ftl'],
  { eager: true, query: '?raw', import: 'default' },
);
