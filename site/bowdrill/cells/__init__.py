"""Step 2: gives a document's cells their included code, modules, packages and outputs."""
