"""Step 4: writes compiled lessons to disk."""
