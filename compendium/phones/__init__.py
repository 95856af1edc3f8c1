"""Phones as hands. Nothing here is imported until the family turns them on."""
