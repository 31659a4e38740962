# The pieces from which the bot builds the values of its replies.

"yes": "yes"
"no": "no"
conjunction: and
disjunction: or
neither: or  # in "without a pool or a gym"
joints: {}  # what one of those three becomes before a word that matches a pattern
question_marks: "?"  # what a column's name loses, if it is a question, to stand in a sentence
# Phrases that open with these are gathered: "with 4 stars and no parking".
having: "with "
lacking: "without "
relative: "that "
# Before, between and after the phrases that no sentence suits: "(fuel: petrol; doors: 5)".
aside: ["(", "; ", ")"]
marks: ",."  # between thousands, and before decimals

templates:
  quoted: "“{text}”"
  negated: "not {text}"
  lacked: "no {text}"
  more: "{count} more"
  ask_person: Speak to a person
  lowest: lowest
  highest: highest
  earliest: earliest
  latest: latest
  lowest_of_two: lower
  highest_of_two: higher
  earliest_of_two: earlier
  latest_of_two: later
  for: "{value} for {rows}"
  choice: "{slot} ({values})"
  span: "{low} to {high}"
  rate: "{amount} per {per}"
  about: "about {value}"
  the: "the {text}"
  known_for: "{rows} (I know it for {count} of them)"
  variants_of: "{rows} (counting {count} variants)"
  described: "{rows} whose description seems to fit"
  unnamed: "an unnamed {noun}"
  unknown: "{slot} not known"
  one: "one {match}"
  compared: "{extreme} {slot}"
  money: "{unit}{amount}"
  signed: "{amount}{unit}"
  not_known: not known
  place: "the {value}"
  booking: booking
  reference: reference
  ask_reference: "What is your {noun}'s reference? It looks like K7QM-4XRT."
  change_button: Change it
  cancel_button: Cancel it
  change_yours: "change your {noun}"
  cancel_yours: "cancel your {noun}"
  checkout_button: Check out
  basket_button: Show my basket
  add_button: Add to basket
  remove_button: "Remove {row}"
  keep_looking_button: Keep looking
  describe_button: Tell me more
  another_button: Show another
  list_button: Show the options
  more_button: Show more
  compare_button: Compare them
  any_button: No preference
  loosen_button: "{slot}: any"
  skip_button: Skip
  change_slot_button: "{slot}"
  drop_button: Cancel
  keep_button: Leave it as it is
  today_button: Today
  tomorrow_button: Tomorrow
  day_button: "{weekday} {day} {month}"
  total_heading: Total
  line: "{line}: {amount}"
  lines: "{line}, at {price} each: {amount}"
  # In a form's read-back.
  count: "{value} {things}"
  named: "{slot} {value}"
  yes_or_no: "{slot}: yes or no"
  ticked: "{slot} ({value})"
  # After a noun.
  plain: "{slot}: {value}"
  related: "{slot} {value}"
  doing: "that {slot} {value}"
  amount: "with {a_slot} of {value}"
  counted: "with {value} {things}"
  any: "any {slot}"

# What a user may want of a booking: as the bot says it, and then as people do.
errands:
  see: ["look up {a_noun}", "show me my {noun}", "when is my {noun}", "check my {noun}", "what did I book"]
  change: ["change {a_noun}", "change my {noun}", "can I move my {noun}", "I need to reschedule"]
  cancel: ["cancel {a_noun}", "cancel my {noun}", "I can no longer make my {noun}"]

# Each for one thing, and then for many.
agreeing:
  be: [is, are]
  amounts_to: [is, are]
  does: [does, do]
  matching: [that matches, that match]
  that_is: ["that is {text}", "that are {text}"]

# A yes/no column, by the grammar of its name.
features:
  noun: {"true": "with {text}", "false": "without {text}", "is": "has {text}", "is not": "does not have {text}"}
  counted: {"true": "with {a_noun}", "false": "without {a_noun}", "is": "has {a_noun}", "is not": "does not have {a_noun}"}
  adjective: {"true": "{text}", "false": "not {text}", "is": "is {text}", "is not": "is not {text}"}
  verb: {"true": "that {text}", "false": "that {does} not {infinitive}", "is": "{text}", "is not": "does not {infinitive}"}
  plain: {"is": "is marked “{text}”", "is not": "is not marked “{text}”"}

bounds:
  number: {exact: "{}", min: "at least {}", above: "over {}", max: "at most {}", below: "under {}", between: "{} to {}"}
  time: {exact: "at {}", min: "at or after {}", above: "after {}", max: "by {}", below: "before {}", between: "between {} and {}"}
  date: {exact: "on {}", min: "from {} on", above: "after {}", max: "by {}", below: "before {}", between: "between {} and {}", within: "in {}"}
  year: {exact: "on {}", min: "from {} on", above: "after {}", max: "by {}", below: "before {}", between: "between {} and {}", within: "in {}"}
  # After "name:", where the name may itself end in "from" or "by".
  plain: {exact: "{}", min: "{} or later", above: "after {}", max: "{} or earlier", below: "before {}", between: "{} to {}"}
# nlg/ reads `types` and `samples` by the slot's type, for a refusal and for its examples.
types:
  integer: a whole number
  number: a number
  date: a date
  time: a time
  boolean: yes or no
  email: an e-mail address
  phone: a phone number
samples:
  integer: ["2"]
  number: ["2.5"]
  date: [tomorrow, 3 March]
  time: [7pm, "09:30"]
  email: [name@example.com]
  phone: [020 7946 0000]
  # For a date that may have passed, and for one that is long past.
  any_date: [3 March]
  birth_date: [3 March 1990]

# A phrase that opens with one of these follows another with no comma.
running_on: in to from on at by for that
# Places that follow "in the", where a proper name follows "in".
common_places: >-
  north south east west centre center middle northeast northwest southeast southwest suburbs city
  countryside town old harbour harbor riverside midlands highlands netherlands uk us usa
