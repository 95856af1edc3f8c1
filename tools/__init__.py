"""Scripts that build the tables and test data that are kept in the project."""
