"""Translation, search and the markup of the rules pages."""
