"""`bowdrill check`: goes through a built site in a browser, as a presenter would."""
