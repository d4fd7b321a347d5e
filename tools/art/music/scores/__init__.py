"""The pieces, in the notation of `notation.py`. All are in E, so that any stinger fits over any of them."""
