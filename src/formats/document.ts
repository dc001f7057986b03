import * as v from 'valibot';

export type Fault = 'foreign' | 'newer' | 'damaged' | 'tooLarge' | 'cutShort';

/** A file, a link or stored data that cannot be read. `fault` lets a page say why in its own language. */
export class FormatError extends Error {
  override name = 'FormatError';
  readonly fault: Fault;

  constructor(fault: Fault, message: string) {
    super(message);
    this.fault = fault;
  }
}

/** Every format is a JSON object whose `format` is a name and a version, such as `snake-level/1`. */
export function formatOf(name: string): string {
  return `snake-${name}/1`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new FormatError('damaged', `this is not valid JSON: ${(error as Error).message}`);
  }
}

/** Which of these formats the data says it is. */
export function nameOf<Name extends string>(data: unknown, names: readonly Name[]): Name {
  const format = v.is(v.object({ format: v.string() }), data) ? data.format : '';
  const [, name, version] = /^snake-([a-z]+)\/([1-9]\d{0,5})$/.exec(format) ?? [];
  const expected = names.map((known) => `"${formatOf(known)}"`).join(' or ');
  if (!names.includes(name as Name)) throw new FormatError('foreign', `format must be ${expected}`);
  if (format !== formatOf(name)) {
    throw new FormatError(
      'newer',
      `this ${name} is version ${version}, from a newer Snake Arcade: update to open it`,
    );
  }
  return name as Name;
}

/** Checks data against a schema. The error names the first wrong field. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw new FormatError(
    'damaged',
    `${field ? `${field}: ` : ''}${issues[0].message}`.slice(0, 400),
  );
}

/** A step in a schema whose thrown error becomes the field's message. */
export function converted<In, Out>(convert: (input: In) => Out): v.RawTransformAction<In, Out> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return convert(dataset.value);
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  });
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function refuseOver(maxBytes: number, bytes: number): void {
  if (bytes > maxBytes)
    throw new FormatError('tooLarge', `this is larger than the limit of ${maxBytes / 1e6} MB`);
}
