"""Step 3: a document as slides, a reading page and a notebook."""
