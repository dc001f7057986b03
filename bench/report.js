export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints one figure beside its target. A miss is reported, and fails nothing: times vary. */
export function target(name, value, sign, limit, unit = '') {
  const met = sign === '>=' ? value >= limit : value <= limit;
  console.log(
    `${met ? 'met   ' : 'MISSED'} ${name}: ${value.toFixed(2)}${unit} (target ${sign} ${limit}${unit})`,
  );
}

export function table(title, rows) {
  console.log(`\n${title}`);
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
  console.table(JSON.parse(JSON.stringify(rows, rounded)));
}
