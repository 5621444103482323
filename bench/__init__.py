"""Speed, as ratios to a floor measured in the same run. Start it with `run.py bench`."""
