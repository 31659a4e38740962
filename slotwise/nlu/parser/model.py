import numpy as np

TAGGER_FILE = "tagger.onnx"
MATCHER_FILE = "matcher.onnx"
def extents_of(runs, length):
    extents = np.zeros((len(runs), 3, length), np.float32)
    for own, (start, end) in zip(extents, runs, strict=True):
        own[0, start:end], own[1, start], own[2, end - 1] = 1 / (end - start), 1, 1
    return extents
