// Starts the search box in a reading page's header.
import { one } from "../dom";
import { SearchBox } from "./box";

new SearchBox(one<HTMLFormElement>(".bd-search")).connect();
