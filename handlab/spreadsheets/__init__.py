"""Reading and writing CSV and xlsx, for recorded hands and for rosters."""
