from datetime import datetime, timedelta

from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import ReminderScheduled, SlotSet


class ValidateStay(FormValidationAction):
    def name(self):
        return "validate_stay"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        return (
            ["hotel", "nights"]
            if tracker.get_slot("nights") == 1
            else ["hotel", "nights", "cot", "late"]
        )

    def validate_nights(self, value, dispatcher, tracker, domain):
        if value == 13:
            dispatcher.utter_message("Thirteen is unlucky.")
        return {"nights": None if value >= 13 else value}


class Do(Action):
    def name(self):
        return "action_do"

    def run(self, dispatcher, tracker, domain):
        return []


class Garble(Action):
    def name(self):
        return "action_garble"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(response="utter_missing")
        soon = datetime.now() + timedelta(minutes=1)
        return [ReminderScheduled("no_such_intent", soon), SlotSet("requested_slot", "nothing")]
