"""Last Chance, the truck stop where the Highway's Last Stand is made."""
