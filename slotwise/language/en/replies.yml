# What the bot says. A response of the same name in bot.yml replaces a line under `replies`.

replies:
  ask: "Which {slot} would you like?"
  ask_amount: "What {slot} would you like?"
  ask_count: "How many {things}?"
  ask_detail: "What is the {slot}?"
  ask_own: "What is your {slot}?"
  ask_feature: "Would you like one {wish}?"
  ask_yes_no: "{question}?"
  ask_row: "Which {noun} would you like? Name one, or tell me what you are looking for."
  ask_optional: "You can also say “skip”."
  hint_all: "I have {values}."
  hint_some: "For example, {values}."
  check: "Did you mean {wish}?"
  count: "I have {found}."
  offer_only: "{row} is the only {match}."
  offer_only_with: "I have one {match}: {row}{details}."
  offer_one_of: "I have {found}. One is {row}{details}."
  offer_first: "Of the {found}, {row} has the {extreme} {slot}: {value}."
  offer_unranked: "I have {found}, but do not know the {slot} of any. One is {row}."
  offer_another: "There is also {row}{details}."
  describe: "{row} is {a_noun}."
  list: "I have {found}:\n{rows}"
  list_more: "Here are more:\n{rows}"
  list_named: "That could be:\n{rows}"
  list_rest: "Say “more” for the other {count}."
  answer: "The {slot} of {row} {be} {value}."
  answer_also: "The {slot} {be} {value}."
  answer_name: "It is {row}."
  answer_yes: "Yes, {row} {fact}."
  answer_no: "No, {row} {fact}."
  answer_unknown: "I do not know the {slot} of {row}."
  answer_unknown_feature: "I do not know whether {row} {fact}."
  options: "For {slot}, I have {values}."
  options_range: "For {slot}, I have from {low} to {high}."
  options_none: "I do not know the {slot} of any of them."
  no_match: "Sorry, I have no {matches}."
  near_miss: "The nearest I have:\n{rows}"
  no_more: "I have no other {matches}."
  gone: "Sorry, I no longer have {row}."
  changed: "{row} has changed: it is now {a_noun}."
  unavailable: "Sorry, I cannot look up {nouns} just now. Please try again in a moment."
  no_such_row: "Sorry, I have no {noun} called “{value}”."
  no_such_column: "Sorry, I do not know that. You can ask about {slots}."
  no_such_position: "Sorry, I have not listed that many."
  which_row: "Which {noun} do you mean?"
  which_intent: "Did you mean {values}?"
  propose: "Shall I go with {row}?"
  noted: "Got it: {values}."
  recall: "You said: {values}."
  refuse_needed: "Sorry, I cannot go on without the {slot}."
  refuse_vague: "Sorry, I need one exact {slot}."
  refuse_type: "Sorry, I could not read “{value}” as {a_type}."
  refuse_amount: "Sorry, I could not take “{value}” as the {slot}."
  refuse_unit: "Sorry, I cannot use “{value}”: I need the {slot} in {unit}."
  refuse_relative: "Sorry, I could not work out the {slot} from “{value}”. Please give it in full."
  refuse_past: "Sorry, {value} has already passed today."
  refuse_choice: "Sorry, “{value}” is not one of the choices."
  refuse_pattern: "Sorry, “{value}” does not look like {a_slot}."
  refuse_low: "Sorry, the {slot} must be at least {bound}."
  refuse_high: "Sorry, the {slot} can be at most {bound}."
  refuse_early: "Sorry, the {slot} cannot be before {bound}."
  refuse_late: "Sorry, the {slot} cannot be after {bound}."
  refuse_vetoed: "Sorry, I cannot accept that {slot}."
  confirm: "I am about to {task}: {values}. Is that right?"
  confirm_bare: "Shall I {task}?"
  what_to_change: "What would you like to change? You can also say “cancel”."
  done: "Done: {values}."
  done_bare: "Done."
  reference: "Your reference is {reference}."
  receipt: "I have put through your request to {task}: {values}."
  receipt_bare: "I have put through your request to {task}."
  stands: "Your request to {task} has already gone through, and it still stands: {values}."
  stands_bare: "Your request to {task} has already gone through, and it still stands."
  cannot_amend: "I cannot change or cancel anything that has gone through. For that, you can ask to speak to a person."
  failed: "Sorry, something went wrong, and I could not {task}."
  failed_check: "Sorry, something went wrong, and I could not check those details."
  failed_step: "Sorry, something went wrong with the next step."
  uncertain: "Sorry, I got no answer, so I cannot tell whether that went through."
  retry: "I have kept your details. Shall I try again?"
  retry_uncertain: "I have kept your details. Shall I try again, although it could then happen twice?"
  resume: "Would you still like to {task}?"
  cancelled: "All right, I will not {task}."
  cancelled_search: "All right, I have dropped that search."
  cancelled_flow: "All right, I have stopped that."
  nothing_to_cancel: "There is nothing in progress to cancel."
  restarted: "All right, let's start again."
  undone: "All right, I have taken that back."
  nothing_to_undo: "There is nothing that I can take back."
  why: "I need the {slot} to {task}."
  why_search: "It helps me narrow things down. You can say “any”."
  why_confirm: "I want to be sure before I {task}."
  not_understood: "Sorry, I did not understand that."
  too_long: "Sorry, that is too long for me. Please keep it under {limit} characters."
  examples: "You could say {values}."
  choices: "Please choose one: {values}."
  choices_none: "Please give just the {slot}, or say “cancel”."
  choices_yes_no: "Please say “yes” or “no”."
  hand_off: "Of course. I have marked this conversation for a person to take over."
  hand_off_stuck: "I am not being much help, so I have marked this conversation for a person to take over."
  help: "I can help you {tasks}."
  help_search: "You can search by {slots}."
  help_faq: "I can answer questions about {topics}."
  wait: "No hurry."
  greet: "Hello!"
  welcome: "You're welcome!"
  anything_else: "Is there anything else I can help with?"
  bye: "Goodbye!"
  no_response: "Sorry, I have no answer for that."

# The pieces from which phrases are built.
words:
  and: and
  or: or
  not: not
  with: "with "
  without: "without "
  be: {one: is, many: are}
  items: "with {value}"
  "yes": "yes"
  "no": "no"
  more: "{count} more"
  ask_person: Speak to a person
  lowest: lowest
  highest: highest
  earliest: earliest
  latest: latest
  unnamed: "an unnamed {noun}"
  other_than: "with {a_slot} other than {value}"
  generic: "with {slot} {value}"
  amount: "with {a_slot} of {value}"
  counted: "with {value} {things}"
  no_items: "without {value}"
  dated: "with {a_slot} {when}"
  any: "any {slot}"
  unknown: "{slot} not known"
  the: the
  running_on: in to from on at by for that
  noun: {"true": "with {text}", "false": "without {text}", "is": "has {text}", "is not": "does not have {text}", "ask": "Would you like {text}"}
  adjective: {"true": "{text}", "false": "not {text}", "is": "is {text}", "is not": "is not {text}", "ask": "Is it {text}"}
  verb: {"true": "that {text}", "false": "that {does} not {infinitive}", "is": "{text}", "is not": "does not {infinitive}", "ask": "Should it {infinitive}"}
  that_is: {one: "that is {text}", many: "that are {text}"}
  does: {one: does, many: do}
  bounds:
    number: {exact: "{}", min: "at least {}", above: "over {}", max: "at most {}", below: "under {}", between: "{} to {}"}
    time: {exact: "at {}", min: "at or after {}", above: "after {}", max: "by {}", below: "before {}", between: "between {} and {}"}
    date: {exact: "on {}", min: "from {} on", above: "after {}", max: "by {}", below: "before {}", between: "between {} and {}", within: "in {}"}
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
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  a_before: uni use usu eu one once ubi uti
  an_before: hour honest honour honor heir
  an_numbers: '1[18](,?\d{3})*(?!\d)'
  vowel_letters: AEFHILMNORSX8
  # Features that take an article: "with a pool", but "with parking".
  counted_features: >-
    balcony bar basement bath camera deck dishwasher elevator fireplace garage garden gym keyboard
    kitchen lift patio playground pool porch ramp sauna shower spa terrace touchscreen view
    warranty webcam yard
  uncounted: status address class business series species gross access diagnosis analysis bus campus chassis os
