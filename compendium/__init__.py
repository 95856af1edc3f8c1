"""Compendium."""
