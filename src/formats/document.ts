// What all formats share: each is a JSON object whose `format` is a name and a version.
import * as v from 'valibot';
import { checkModes, type Mode, ModeError, OptionError, withModes } from '../engine/index.js';
import { FormatError } from './errors.js';

/** For a level or a replay: as a file, or as what a link inflates to. */
export const MAX_BYTES = 4_000_000;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function formatOf(name: string, version = 1): string {
  return `snake-${name}/${version}`;
}

/** Which of these formats the data says it is, at a version up to `newest`. */
export function readFormat<Name extends string>(
  data: unknown,
  names: readonly Name[],
  newest = 1,
): { name: Name; version: number } {
  const format = v.is(v.object({ format: v.string() }), data) ? data.format : '';
  const [, name, version] = /^snake-([a-z]+)\/([1-9]\d{0,5})$/.exec(format) ?? [];
  if (!names.includes(name as Name)) {
    const expected = names.map((known) => `"${formatOf(known, newest)}"`).join(' or ');
    throw new FormatError('wrongFormat', `format must be ${expected}`);
  }
  if (Number(version) > newest) {
    const message = `this ${name} is version ${version}, from a newer Snake Arcade: update to open it`;
    throw new FormatError('newer', message);
  }
  return { name: name as Name, version: Number(version) };
}

/** Checks data against a schema. The error names the first wrong field. */
export function parseWith<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const { input: cause, type, requirement } = issue;
  const field = v.getDotPath(issue)?.slice(0, 80);
  const message = `${field ? `${field}: ` : ''}${issue.message}`.slice(0, 600);
  if (cause instanceof ModeError) throw cause;
  if (cause instanceof OptionError) throw new FormatError('badRules', message, { field, cause });
  if (cause instanceof FormatError) {
    throw new FormatError(cause.code, message, { field: cause.field ?? field, max: cause.max });
  }
  if (type === 'max_length') {
    throw new FormatError('longField', message, { field, max: requirement as number });
  }
  throw new FormatError(cause === undefined ? 'missingField' : 'badField', message, { field });
}

/** A level or rules from a file, with the modes that it names. Throws a `FormatError` if one is not among these. */
export function withNamedModes<Data extends object>(data: Data, modes?: readonly Mode[]): Data {
  const known = checkModes(modes);
  return parseWith(
    v.pipe(
      v.any(),
      converted((given: Data) => withModes(given, known)),
    ),
    data,
  );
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

export function checkSize(maxBytes: number, bytes: number): void {
  if (bytes <= maxBytes) return;
  const message = `this is larger than the limit of ${maxBytes / 1e6} MB`;
  throw new FormatError('tooManyBytes', message, { max: maxBytes });
}

export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Saving it again helps only a file of ours, and each of those names its format.
    const isOurs = new TextDecoder().decode(bytes).replaceAll('\0', '').includes('snake-');
    if (isOurs) throw new FormatError('notUtf8', 'this is not UTF-8 text: save it again as UTF-8');
    throw new FormatError('notText', 'this is not a text file from Snake Arcade');
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new FormatError('notJson', `this is not valid JSON: ${(error as Error).message}`);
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
