"""The child theme of Material that frames the reading pages."""
