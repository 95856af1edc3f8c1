"""Pictures of things, drawn to order at any size."""
