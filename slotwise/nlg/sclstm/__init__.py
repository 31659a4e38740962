"""The semantically conditioned LSTM (Wen et al., 2015), with a check on all that it says."""
