import pytest

from slotwise.language import ENGLISH


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("pricerange", "price range"),
        ("leaveAt", "leave at"),
        ("allowedforkids", "allowed for kids"),
        ("isforbusinesscomputing", "is for business computing"),
        ("MPAA Rating", "MPAA rating"),
        ("HTTPStatus", "HTTP status"),
        ("PRICE_RANGE", "price range"),
        ("book_table", "book table"),
        ("sysmemory", "system memory"),
        ("freewifi", "free wifi"),
        ("userid", "user id"),
        ("hybrid", "hybrid"),
        ("postcode", "postcode"),
        ("Größe", "größe"),
        ("#", "#"),
    ],
)
def test_a_name_is_read_as_words(name, words):
    assert ENGLISH.tables.words_of(name) == words
