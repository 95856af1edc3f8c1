"""One renderer for each kind of layout part."""
