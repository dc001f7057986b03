/** By code units, which unlike a locale's order are the same everywhere. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/**
 * The entrants in the order that the schedule goes by, however they were listed. Each gets a name
 * of its own, since a bot may enter twice, to see how far luck goes.
 */
export function lineUp<Entrant extends { readonly name: string; readonly source: string }>(
  entrants: readonly Entrant[],
): Entrant[] {
  const given = new Set(entrants.map(({ name }) => name));
  const taken = new Set<string>();
  return [...entrants]
    .sort((a, b) => compareText(a.name, b.name) || compareText(a.source, b.source))
    .map((entrant) => {
      let { name } = entrant;
      for (let copy = 2; taken.has(name) || (name !== entrant.name && given.has(name)); copy++)
        name = `${entrant.name} (${copy})`;
      taken.add(name);
      return { ...entrant, name };
    });
}
