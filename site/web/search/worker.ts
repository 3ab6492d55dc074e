// Takes the place of Material's search worker, and answers its messages.
import { type Section, search, toSections } from "./search";

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];

let sections: Section[] = [];

self.onmessage = ({ data: { type, data } }) => {
  if (type === SETUP) {
    sections = toSections(data.docs);
    postMessage({ type: READY });
  } else if (type === QUERY) postMessage({ type: RESULT, data: { items: search(sections, data) } });
};
