"""The tick: the only place where input and output meet decisions."""
