import pytest

from slotwise.bench import woz
from slotwise.bench.corpora.woz import WozCorpus
from slotwise.bench.run import Run
from slotwise.config.definition import load_definition
from slotwise.config.logged_dialogs import training_dialogs
from slotwise.dialog.logged import read_dialogs
from slotwise.neural.progress import silent
from slotwise.runtime.bot import Bot


@pytest.mark.parametrize(("language", "thai"), [("en", "thai"), ("de", "thailändisch")])
def test_columns_stay_english_and_values_are_the_language_s_own(tiny, language, thai):
    corpus = WozCorpus(tiny, language)
    (turn,) = corpus.dialogs("test", "task")[0].turns
    assert turn.state == {"task": {"food": thai, "area": {"dontcare": True}}}
    assert (turn.asked, turn.requested) == (["area"], ["phone"])
    assert [(act.act, act.slot, act.value) for act in turn.acts] == [("check", "food", thai)]
    assert corpus.table()[0]["food"] == thai


@pytest.mark.parametrize(("dialogs", "count"), [(None, 3), (2, 2), (0, 0)])
def test_the_bot_gets_as_many_dialogs_as_asked(tiny, tmp_path, dialogs, count):
    definition = load_definition(woz.prepare(Run(tmp_path, silent, tiny, dialogs=dialogs)))
    assert (definition.file.pipeline.dst, definition.file.encoder) == ("neural", None)
    assert len(training_dialogs(definition)) == count


def test_a_german_bot_has_the_german_pack_and_the_ontology_s_words(tiny, tmp_path):
    definition = load_definition(woz.prepare(Run(tmp_path, silent, tiny, language="de")))
    (search,) = definition.schema.searches.values()
    assert definition.schema.language.code == "de"
    assert "griechisch" in search.slots["food"].lookup
    assert search.answers["phone"].also == ("telefon",)


def test_a_loaded_bot_is_scored_and_its_predictions_saved(tiny, tmp_path):
    run = Run(tmp_path, silent, tiny, dialogs=0, output=tmp_path)
    file = woz.prepare(run) / "bot.yml"
    file.write_text(file.read_text().replace("dst: neural", "nlu: payloads"))  # understands no word
    metrics = woz.score_bot(run, Bot.load(file.parent))
    assert (metrics["joint_goal"], metrics["requested"]) == (0, 0)
    predictions = [dialog for _, dialog in read_dialogs(tmp_path / "predictions.jsonl")]
    assert [each.turns[0].state for each in predictions] == [{}] * 3
    assert "Missed request" in (tmp_path / "errors.html").read_text()


@pytest.mark.parametrize("language", ["en", "de", "it"])
def test_the_corpus_has_its_published_size(corpora, language):
    dialogs = WozCorpus(corpora, language).dialogs("test", "task")
    assert (len(dialogs), sum(len(each.turns) for each in dialogs)) == (400, 1646)
