"""The four RNNLG corpora (Wen et al., 2015 and 2016), and their evaluation."""
