// Which names may be shown: none that is rude, or on the operator's list, or made to look like a bot's.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const WORDS_FILE = 'blocked-words.txt';
const MAX_FILE_BYTES = 1_000_000;
const MAX_REMEMBERED = 10_000;

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const chinese =
  `傻逼 傻屄 傻b 煞笔 沙比 操你 草你 艹你 肏 日你妈 干你娘 你妈的 他妈的 你妈死 妈逼 妈了个
  鸡巴 屄 婊子 贱人 王八蛋 狗日 脑残 支那 雞巴 賤人 幹你娘 你媽的 他媽的 nmsl caonima`.split(/\s+/);

/** As the site calls a bot, and someone with no name. Some letters of other scripts look the same. */
const reserved =
  /^((easy|normal|hard|expert|简单|普通|困难|专家)?([bвβ][o0оο][tтτ]|电脑)\d*|(player|玩家)\d+)$/;

/** Its letters and digits, in one form and case, so that spaces and signs hide no word. A name of emoji stays whole. */
export const lettersOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, '') || text;

interface Words {
  readonly blocked: readonly string[];
  /** Whole names. */
  readonly allowed: readonly string[];
}

/** Words stand on lines of their own, or between commas. `#` begins a comment, and `+` a name that is allowed. */
export function parseWords(bytes: Uint8Array): Words {
  if (bytes.length > MAX_FILE_BYTES) throw new Error(`${WORDS_FILE} is larger than 1 MB`);
  const text = new TextDecoder().decode(bytes);
  if (/[\ufffd\0]/.test(text)) throw new Error(`${WORDS_FILE} is not UTF-8: save it as that`);
  const words = text
    .normalize('NFKC')
    .replace(/#.*/g, '')
    .split(/[\r\n\t,;、]/)
    .map((word) => word.trim())
    .filter((word) => word !== '');
  return {
    blocked: words.filter((word) => !word.startsWith('+')).map(lettersOf),
    allowed: words.filter((word) => word.startsWith('+')).map(lettersOf),
  };
}

export class NameFilter {
  readonly #file: string;
  readonly #usesBuiltInWords: boolean;
  #words: Words = { blocked: [], allowed: [] };
  /** The same names are asked for with every leaderboard. */
  readonly #verdicts = new Map<string, boolean>();

  /** With no `usesBuiltInWords`, only the operator's list counts. */
  constructor(folder: string, usesBuiltInWords = true) {
    this.#file = join(folder, WORDS_FILE);
    this.#usesBuiltInWords = usesBuiltInWords;
  }

  get file(): string {
    return this.#file;
  }

  /** Reads the operator's list, if there is one. Rejects, and keeps the last, if it cannot be read. */
  async load(): Promise<void> {
    const bytes = await readFile(this.#file).catch((error) => {
      if (error.code !== 'ENOENT') throw error;
      return new Uint8Array();
    });
    this.#words = parseWords(bytes);
    this.#verdicts.clear();
  }

  allows(name: string): boolean {
    if (this.#verdicts.size >= MAX_REMEMBERED) this.#verdicts.clear();
    const verdict = this.#verdicts.get(name) ?? this.#judge(name);
    this.#verdicts.set(name, verdict);
    return verdict;
  }

  #judge(name: string): boolean {
    const letters = lettersOf(name);
    const holds = (word: string): boolean => letters.includes(word);
    if (this.#words.allowed.includes(letters)) return true;
    if (reserved.test(letters) || this.#words.blocked.some(holds)) return false;
    // Joining whole words would make rude ones of many real names.
    const spelledOut = name.replace(/(?<=\b\w)[\s.*_-]+(?=\w\b)/g, '');
    return !(this.#usesBuiltInWords && (chinese.some(holds) || english.hasMatch(spelledOut)));
  }
}
