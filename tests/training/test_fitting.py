import numpy as np
import onnxruntime
import pytest
import torch

from slotwise.dialog.schema import Form, Schema, Slot
from slotwise.lexicon.index import Lexicon
from slotwise.neural.encoder import load_encoder
from slotwise.neural.pretrained import TunableEncoder, fetch_encoder
from slotwise.neural.progress import silent
from slotwise.nlu.features import MessageFeaturizer
from slotwise.nlu.labels import Context, Intent, LabelledMessage, Labels, Operator, Span
from slotwise.nlu.model import INPUTS, NETWORK_FILE
from slotwise.nlu.presets import Recipe
from slotwise.training.nlu.fitting import fit_understanding
from slotwise.values import SlotType


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    size = Slot("size", SlotType.CATEGORY, "size", values={"big": ()})
    lexicon = Lexicon(Schema("", {"order": Form("order", "order", {"size": size})}))
    labels = Labels(
        {"size:category": "size"}, {"order": Intent("order"), "greet": Intent("hi")}, {}
    )
    readings = [
        LabelledMessage("a big one", "order", spans=(Span("size:category", Operator.IS, 2, 5),)),
        LabelledMessage("hello there", "greet"),
    ]
    module = fit_understanding(
        readings, labels, lexicon, Recipe(encoder="none"), [], folder, silent
    )
    return module, folder, MessageFeaturizer(labels, lexicon, load_encoder(folder), [])


@pytest.mark.parametrize("text", ["big", "a big one", "hello , i would like a very big one now"])
def test_torch_and_onnx_agree_at_any_length(fitted, text):
    module, folder, featurize = fitted
    inputs = {
        name: each[None] for name, each in featurize(text, Context(earlier=("hi",))).inputs.items()
    }
    exported = onnxruntime.InferenceSession(folder / NETWORK_FILE).run(None, inputs)
    with torch.no_grad():
        original = module(*(torch.from_numpy(inputs[name]) for name in INPUTS))
    for ours, theirs in zip(original, exported, strict=True):
        np.testing.assert_allclose(ours.numpy(), theirs, atol=1e-4)


def test_the_int8_encoder_stays_close_to_the_torch_one():
    name, words = Recipe().encoder_for(1), ["a", "gastropub", "near", "ely", "?"]
    served = load_encoder(fetch_encoder(name)).encode(words)
    pieces, owners = (torch.from_numpy(each[None]) for each in (served.pieces, served.owners))
    with torch.no_grad():
        vectors, sentence = TunableEncoder(name).eval()(pieces, owners, len(words))
    assert torch.cosine_similarity(vectors[0], torch.from_numpy(served.words)).min() > 0.95
    assert float(sentence[0] @ torch.from_numpy(served.sentence)) > 0.95
