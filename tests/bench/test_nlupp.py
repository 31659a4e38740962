from slotwise.bench.corpora.nlupp import DOMAINS, read_folds


def test_the_corpus_has_its_published_size(corpora):
    assert [sum(map(len, read_folds(corpora, each))) for each in DOMAINS] == [2071, 1009]
