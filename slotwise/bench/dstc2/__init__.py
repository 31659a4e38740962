"""The second Dialog State Tracking Challenge (Henderson, Thomson and Williams, 2014)."""
