"""The search kit: what the games' computer players are given, and the ways of thinking that they share."""
