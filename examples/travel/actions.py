"""Plain functions, which get the form's values by name."""

from datetime import date, timedelta

from slotwise import ActionResult, Record


def check_room(arrival: date | None = None, email: str | None = None) -> ActionResult:
    if arrival and (arrival.month, arrival.day) == (12, 25):
        refusal = "Sorry, no hotel checks guests in on Christmas Day."
        return ActionResult(refusal, slots={"arrival": None})
    return ActionResult(slots={"email": email.lower()} if email else {})


def book_room(
    hotel: Record, arrival: date, nights: int, breakfast: bool, email: str
) -> ActionResult:
    """A real one would send `hotel.key` to a booking system here, and raise if that failed."""
    departure = arrival + timedelta(days=nights)
    return ActionResult(
        f"You check out on {departure:%A} {departure.day} {departure:%B}.",
        response="utter_booked",
        slots={"departure": departure},
    )
