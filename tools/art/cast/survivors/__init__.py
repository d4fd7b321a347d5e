"""The living: whole, clean, warm and mostly in white, so that none is ever taken for a zombie."""
