from rasa_sdk import Action


class Sell(Action):
    def name(self):
        return "action_sell"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(f"{tracker.slots['seats']} to {tracker.slots['destination']}.")
        return []
