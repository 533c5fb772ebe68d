"""Ask whether a set of scores measures anything: saturation, dimensionality and item bias."""
