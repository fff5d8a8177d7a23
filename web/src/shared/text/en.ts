export default import.meta.glob<string>(
  '../../../../locales/en/**/{common,computer,errors,game,home,offline,room,server}.ftl',
  { eager: true, query: '?raw', import: 'default' },
);
