export default import.meta.glob<string>(
  [
    '../../../../locales/uk/**/*.ftl',
    '!../../../../locales/uk/**/{common,computer,errors,game,home,offline,room,server}.ftl',
    '!../../../../locales/uk/**/{cli,print,serve,simulate,site}.ftl',
    '!../../../../locales/uk/{aquarium,family,voyage}.ftl',
  ],
  { eager: true, query: '?raw', import: 'default' },
);
