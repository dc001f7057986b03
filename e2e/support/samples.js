import { readdirSync, readFileSync } from 'node:fs';

const pages = [
  'README.md',
  'README.zh-CN.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The docs' code samples in one language, each with a file name that says where it stands. */
export function samples(language) {
  return pages.flatMap((page) =>
    [
      ...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')),
    ].map(([, code], index) => ({
      name: `${page.replace(/\W/g, '-')}-${index}.${language}`,
      code,
    })),
  );
}
