"""Board games for two, with no luck and no secrets."""
