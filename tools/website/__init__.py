"""Lays out the web version: the page, and the packs that it downloads."""
