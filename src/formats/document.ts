import * as v from 'valibot';

export type Fault = 'foreign' | 'newer' | 'damaged' | 'tooLarge' | 'cutShort';

/** A file, a link or stored data that cannot be read. `fault` lets a page say why in its own language. */
export class FormatError extends Error {
  override name = 'FormatError';
  readonly fault: Fault;

  constructor(fault: Fault, message: string, options?: ErrorOptions) {
    super(message, options);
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
export function formatNameOf<Name extends string>(data: unknown, names: readonly Name[]): Name {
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
export function parseWith<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue);
  const cause = issue.input instanceof Error ? issue.input : undefined;
  const message = `${field ? `${field}: ` : ''}${issue.message}`.slice(0, 400);
  throw new FormatError(cause instanceof FormatError ? cause.fault : 'damaged', message, { cause });
}

/** A step in a schema whose thrown error becomes the field's issue. */
export function converted<In, Out>(convert: (input: In) => Out): v.RawTransformAction<In, Out> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return convert(dataset.value);
    } catch (error) {
      addIssue({ message: (error as Error).message, input: error });
      return NEVER;
    }
  });
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function checkSize(maxBytes: number, bytes: number): void {
  if (bytes > maxBytes)
    throw new FormatError('tooLarge', `this is larger than the limit of ${maxBytes / 1e6} MB`);
}

/** For a level or a replay: as a file, or as what a link inflates to. */
export const MAX_BYTES = 4_000_000;

export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FormatError('damaged', 'this is not UTF-8 text: save it again as UTF-8');
  }
}

/** Parses a file's text, and lets data through. */
export function dataOf(source: unknown): unknown {
  if (typeof source !== 'string') return source;
  checkSize(MAX_BYTES, source.length);
  return parseJson(source);
}

/** Lists one item a line, so that a map in a file looks like its board. */
export function prettyJson(data: object): string {
  const text = `${JSON.stringify(data, null, 2)}\n`;
  checkSize(MAX_BYTES, text.length);
  return text;
}
