"""Ordinary rasa-sdk classes: they run in process as they are, or behind `python -m rasa_sdk`."""

from datetime import date, timedelta

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import SlotSet


class ValidateBookRoom(FormValidationAction):
    def name(self):
        return "validate_book_room"

    def validate_arrival(self, value, dispatcher, tracker, domain):
        if value.endswith("-12-25"):
            dispatcher.utter_message("Sorry, no hotel checks guests in on Christmas Day.")
            return {"arrival": None}
        return {"arrival": value}

    def validate_email(self, value, dispatcher, tracker, domain):
        return {"email": value.lower()}


class BookRoom(Action):
    """A real one would call the hotel's booking system here, and raise if that failed."""

    def name(self):
        return "action_book_room"

    def run(self, dispatcher, tracker, domain):
        arrival = date.fromisoformat(tracker.get_slot("arrival"))
        departure = arrival + timedelta(days=tracker.get_slot("nights"))
        dispatcher.utter_message(response="utter_booked")
        dispatcher.utter_message(f"You check out on {departure:%A} {departure.day} {departure:%B}.")
        return [SlotSet("departure", departure.isoformat())]
