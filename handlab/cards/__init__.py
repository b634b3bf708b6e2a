"""Cards, their notations, packs and dealing, and what all the games share."""
