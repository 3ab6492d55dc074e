"""Step 1: text to a document, with one module for each piece of syntax."""
