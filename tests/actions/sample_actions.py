"""Plain rasa-sdk actions, run both in process and by a real action server."""

import asyncio
import sys
import time
from datetime import UTC, datetime

from rasa_sdk import Action, ActionExecutionRejection, FormValidationAction, events

NOON = datetime(2030, 5, 2, 12, tzinfo=UTC)


class Echo(Action):
    def name(self):
        return "action_echo"

    def run(self, dispatcher, tracker, domain):
        seen = {
            **tracker.current_state(),
            "intent": tracker.get_intent_of_latest_message(),
            "domain": domain,
        }
        dispatcher.utter_message(json_message=seen)


class Speak(Action):
    def name(self):
        return "action_speak"

    async def run(self, dispatcher, tracker, domain):
        buttons = [{"title": "Yes", "payload": "/affirm"}, {"title": "Map", "url": "/map"}]
        dispatcher.utter_message("Booked.", image="table.png", buttons=buttons)
        dispatcher.utter_message(response="utter_thanks", who="Ann")
        dispatcher.utter_message(attachment="menu.pdf", elements=[{"title": "Soup"}])
        return []


class Steer(Action):
    def name(self):
        return "action_steer"

    def run(self, dispatcher, tracker, domain):
        return {
            "reset": [events.SlotSet("a", 1), events.AllSlotsReset(), events.SlotSet("b", False)],
            "restart": [events.Restarted()],
            "switch": [events.ActiveLoop(None), events.ActiveLoop("find")],
            "follow": [events.FollowupAction("action_echo")],
            "follow form": [events.FollowupAction("book")],
            "follow response": [events.FollowupAction("utter_thanks")],
            "listen": [events.FollowupAction("action_listen")],
            "complete": [events.SlotSet("requested_slot", None)],
            "pause": [events.ConversationPaused(), events.UserUtteranceReverted()],
            "remind": [
                events.ReminderScheduled("book", NOON, [{"entity": "people", "value": 3}]),
                events.ReminderScheduled("find", NOON.astimezone().replace(tzinfo=None), name="x"),
            ],
            "forget": [events.ReminderCancelled(intent_name="book")],
        }[tracker.get_slot("how")]


class Misbehave(Action):
    def name(self):
        return "action_misbehave"

    async def run(self, dispatcher, tracker, domain):
        match tracker.get_slot("how"):
            case "raise":
                raise ValueError(tracker.latest_message["text"])
            case "reject":
                raise ActionExecutionRejection(self.name(), tracker.latest_message["text"])
            case "exit":
                sys.exit(1)
            case "wait":
                await asyncio.sleep(600)
            case "block":
                time.sleep(600)
            case "block a thread":
                await asyncio.to_thread(time.sleep, 600)


class ValidateBook(FormValidationAction):
    def name(self):
        return "validate_book"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        return ["people", "time", "phone"]

    def validate_people(self, value, dispatcher, tracker, domain):
        if value > 8:
            dispatcher.utter_message("Eight at most.")
            return {"people": None}
        return {"people": value}
