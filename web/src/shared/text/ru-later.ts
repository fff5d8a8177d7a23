export default import.meta.glob<string>(
  [
    '../../../../locales/ru/**/*.ftl',
    '!../../../../locales/ru/**/{common,computer,errors,game,home,offline,room,server}.ftl',
    '!../../../../locales/ru/**/{cli,print,serve,simulate,site}.ftl',
    '!../../../../locales/ru/{aquarium,family,voyage}.ftl',
  ],
  { eager: true, query: '?raw', import: 'default' },
);
