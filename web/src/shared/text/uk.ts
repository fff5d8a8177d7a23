export default import.meta.glob<string>(
  '../../../../locales/uk/**/{common,computer,errors,game,home,offline,room,server}.ftl',
  { eager: true, query: '?raw', import: 'default' },
);
