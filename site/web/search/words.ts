// Cuts the site's text and the reader's query into words, and says which words count as the same.
import { stemmer } from "stemmer";

/** These scripts put no spaces between words, so their text is searched letter by letter. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const LETTER = String.raw`[^\P{L}${UNSPACED}]`;
const SIGNED_NAME = String.raw`[a-z]{1,3}(?:\*|\+\+|#)(?![\w*(])|[a-z]\*(?=[a-z]{4})`; // A*, C++
const PLAIN_WORD = String.raw`(?:${LETTER}|\d)(?:${LETTER}|[\d\p{M}])*(?:['’](?:s|t)(?![a-z]))?`;

/** Finds the words of spaced scripts in lowercase text. */
export const WORD = new RegExp(`${SIGNED_NAME}|${PLAIN_WORD}`, "gu");
const TOKEN = new RegExp(`${WORD.source}|[${UNSPACED}]`, "gu");
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, "u");

/** These rules apply to the text and to the query alike, so a word that they spoil still matches. */
const SAME_SPELLINGS: [RegExp, string][] = [
  [/(?<=..[iy])s(?=(e[sd]?|ers?|ing|ations?|able)$)/, "z"], // optimise, analyse
  [/(?<=...)our(?=(s|ed|ing|al|able|ites?|hoods?)?$)/, "or"], // neighbour
  [/(?<=..[bt])re(?=s?$)/, "er"], // centre
  [/(?<=..)ogue(?=s?$)/, "og"], // dialogue
  [/(?<=^(def|off|lic)en)c/, "s"], // defence
  [/^grey/, "gray"],
  [/^programme(?=s?$)/, "program"],
  [/^learnt$/, "learned"],
  [/(?<=^(matr|append))ices$/, "ix"],
  [/(?<=^(vert|ind))ices$/, "ex"],
  [/(?<=the)ses$/, "sis"],
  [/(?<=^(max|min|opt)im)a$/, "um"],
];

/** A question is searched without these, unless it has no other words. */
const FILLERS = new Set(
  `a about an and are as at be between by can could define definition did difference do does
  example examples explain explained for from how i in intro introduction is it its me mean meaning
  means my need of on or please should tell that the this to use used versus vs was we were what
  when where which who why will with work works would you
  algorithm algorithms concept equation formula method methods technique
  什麼 甚麼 什么 為什麼 为什么 為何 何謂 如何 怎麼 怎么 怎樣 怎样 怎麼樣 怎麼辦 哪些 哪裡 哪個 請問 是 的 了 嗎 吗 呢
  啥 和 與 跟 及 或 在 有 會 要 用 我 叫 做 看 算 可以 意思 定義 定义 介紹 解釋 說明 差別 差異 區別 区别 不同
  比較 原理 例子 範例 運作 時候
  演算法 演算 算法 方法 法 公式 概念`.split(/\s+/),
);

/** Lowers the case and keeps every position, which `toLowerCase` does not for "İ". */
export function lowercase(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase();
}

/** Returns the words of a query or a name. Each letter of an unspaced script is one token. */
export function tokens(text: string): string[] {
  return lowercase(text.normalize("NFKC")).match(TOKEN) ?? [];
}

export function isUnspaced(token: string): boolean {
  return UNSPACED_START.test(token);
}

export function isFiller(word: string): boolean {
  return FILLERS.has(plain(word));
}

/** Returns a lowercase word without its accents and its "'s". */
export function plain(word: string): string {
  return word
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|['’]s$/g, "")
    .replace("’", "'")
    .normalize("NFC");
}

/** Returns what the forms and spellings of a word have in common. */
export function root(word: string): string {
  let spelling = plain(word);
  for (const [pattern, replacement] of SAME_SPELLINGS) {
    spelling = spelling.replace(pattern, replacement);
  }
  return stemmer(spelling);
}
