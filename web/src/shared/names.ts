/** The name, with a number after it if it is taken. */
export function distinctName(name: string, taken: readonly string[], longest = Infinity): string {
  const stem = name.replace(/ \d+$/, '');
  let [free, number] = [name, 1];
  while (taken.includes(free)) {
    const ending = ` ${++number}`;
    free = [...stem].slice(0, longest - ending.length).join('') + ending;
  }
  return free;
}
