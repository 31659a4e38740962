"""KB-InfoBot's guessing game (Dhingra et al., 2017), played by the product's own stages."""
