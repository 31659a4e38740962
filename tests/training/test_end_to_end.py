import shutil

import pytest

from slotwise.config.definition import load_definition
from slotwise.errors import SlotwiseError
from slotwise.neural.progress import silent
from slotwise.runtime.model import current_model
from slotwise.training.reinforcement import for_bots


@pytest.mark.parametrize("is_better", [True, False])
def test_reward_moves_both_networks_and_only_a_better_model_is_kept(
    dining_folder, tmp_path, monkeypatch, is_better
):
    definition = load_definition(shutil.copytree(dining_folder, tmp_path / "bot"))
    before, tried = current_model(definition), {}

    def rewards(definition, folder, progress):
        tried[folder] = [(folder / name).read_bytes() for name in ("dst.onnx", "policy.onnx")]
        return [float(is_better != (folder == before.folder))] * 2

    monkeypatch.setattr(for_bots, "END_TO_END_DIALOGS", 64)
    monkeypatch.setattr(for_bots, "_rewards", rewards)
    for_bots.try_end_to_end(definition, before, silent)
    new, old = tried.values()
    assert new[0] != old[0] and new[1] != old[1]
    kept = (current_model(definition).folder / "dst.onnx").read_bytes()
    assert kept == (new if is_better else old)[0]


def test_it_needs_the_learned_stages(town):
    with pytest.raises(SlotwiseError, match="dst: neural, policy: ppo"):
        for_bots.check_trainable(town.definition)
