export default import.meta.glob<string>(
  [
    '../../../../locales/en/**/*.ftl',
    '!../../../../locales/en/**/{common,computer,errors,game,home,offline,room,server}.ftl',
    '!../../../../locales/en/**/{cli,print,serve,simulate,site}.ftl',
    '!../../../../locales/en/{aquarium,family,voyage}.ftl',
  ],
  { eager: true, query: '?raw', import: 'default' },
);
