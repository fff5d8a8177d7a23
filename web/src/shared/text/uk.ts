export default import.meta.glob<string>(
  ['../../../../locales/uk/*.ftl', '!../../../../locales/uk/{cli,print}.ftl'],
  { eager: true, query: '?raw', import: 'default' },
);
