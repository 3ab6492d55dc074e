// What `output/search/index.py` writes. A number refers to a place in one of the lists.

export interface SiteIndex {
  language: string;
  pages: { address: string; title: string }[];
  sections: Section[];
  terms: Term[];
}

export interface Section {
  page: number;
  anchor: string;
  heading: string;
  bold: string;
  text: string;
  code: string;
  /** Multiplies the section's score. */
  weight: number;
  /** If this is an entry of the glossary, the section that it links to. */
  lesson?: number;
}

/** An entry of the glossary, or an abbreviation with its full form. */
export interface Term {
  names: string[];
  /** The section that the entry links to. */
  lesson?: number;
}
