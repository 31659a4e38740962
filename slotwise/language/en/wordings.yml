# Other ways to say the lines of replies.yml, from which the SC-LSTM learns. The notation is that
# of training_messages.yml. A wording has each field of its line once, speaks of no domain, praises no row,
# and has a "no" or a "not" only if its line has.
#
#   {modifiers}   ", in the north, with parking"     {statements}   "It has parking, and its area is north."
#   {fact}        "the price is £16"                 {name} {be} {value}   its pieces

lines:
  ask: ["(Which|What) {slot} (would you like|do you prefer|do you have in mind|are you after|shall it be|would suit you)?", "Please tell me which {slot} you would like."]
  ask_amount: ["What {slot} (would you like|do you have in mind|would suit you|were you thinking of)?"]
  ask_count: ["(How|And how) many {things}( would you like| should it be||)?"]
  ask_detail: ["(What is|And what is|Could you give me|May I have) the {slot}?"]
  ask_own: ["(What is|May I have|Could you give me|Could I take) your {slot}(, please|)?"]
  ask_feature: ["(Would you like|Do you want|Are you after|Should I look for) one {wish}?"]
  hint_all: ["(I have|The choices are|I can offer) {values}."]
  hint_some: ["(For example,|For instance,|It could be, say,) {values}."]
  check: ["(Did you mean|Just to check, did you mean|Sorry, was that|Have I got this right:) {wish}?"]
  count: ["(I have|I found|I know of|That gives us|I can see|My list has) {found}."]
  offer_only: ["{row} is the only {match}.", "(The only|My only) {match} is {row}.", "(I have|I found|There is) just one {match}(:|, and that is) {row}."]
  offer_only_with: ["(I have|I found|There is) (just |only |)one {match}(:|, and that is) {row}({modifiers}.|. {statements})", "{row} is the only {match}. {statements}"]
  offer_one_of:
    - "(I have|I found|I know of|There are|My list has) {found}. (One is|One of them is|You could try|I can suggest|Among them is) {row}({modifiers}.|. {statements})"
    - "(I have|I found|There are) {found}. (How about|What about) {row}({modifiers}?|? {statements})"
    - "{row} is one of {found}. {statements}"
    - "Of the {found}, (I can suggest|you could try) {row}({modifiers}.|. {statements})"
  offer_first: ["(Of|Among|Out of) the {found}, {row} has the {extreme} {slot}(:|, which is) {value}.", "(I have|I found) {found}. The one with the {extreme} {slot} is {row}(:|, at) {value}."]
  offer_another: ["(There is also|I also have|Another is|You could also try|Another option is) {row}({modifiers}.|. {statements})", "(How about|What about) {row}( instead|)({modifiers}?|? {statements})"]
  describe: ["{row} is {a_noun}.", "(Here is what I have:|According to my list,|Certainly.) {row} is {a_noun}."]
  answer: ["The {name} (of|for) {row} {be} {value}.", "For {row}, the {name} {be} {value}.", "(Certainly|Of course|Sure), the {name} (of|for) {row} {be} {value}.", "I have the {name} of {row} (as|down as) {value}."]
  answer_also: ["(The|And the|Its) {name} {be} {value}.", "I have the {name} as {value}."]
  answer_name: ["(It is|That is|It is called|The name is) {row}."]
  answer_yes: ["(Yes|Yes indeed), {row} {fact}."]
  answer_no: ["(No|No, sorry|I'm afraid not), {row} {fact}."]
  answer_unknown: ["(I|Sorry, I|I'm afraid I) (do not know|do not have|have no record of) the {slot} of {row}."]
  answer_unknown_feature: ["(I|Sorry, I|I'm afraid I) (do not know|cannot tell) whether {row} {fact}."]
  options: ["(For|As for) {slot}, (I have|I can offer|my list has) {values}."]
  no_match: ["(Sorry,|I'm afraid|Unfortunately,|I'm sorry, but) (I have no|I found no|I cannot find any|I do not have any|my list has no) {matches}."]
  no_more: ["(Sorry, |I'm afraid ||)(I have no|I found no|I know of no|I do not have any) (other|more|further) {matches}."]
  which_row: ["Which {noun} (do you mean|did you have in mind|are you asking about)?", "Sorry, which {noun} do you mean?"]
  propose: ["(Shall I|Should I|Would you like me to) (go with|use) {row}?"]
  noted: ["(Got it|Noted|All right|Thanks|I have that down|Understood): {values}."]
  confirm: ["(I am about to|I am ready to|So I will) {task}: {values}. (Is that right|Is that correct|Shall I go ahead|Have I got that right)?"]
  done: ["(Done|All done|That is done|That has gone through): {values}."]
  reference: ["(Your|The) reference is {reference}.", "Please keep this reference: {reference}."]
  resume: ["(Would you still like|Do you still want) to {task}?"]
  not_understood: ["(Sorry,|I'm afraid|I'm sorry,) I (did not understand|did not follow|could not make sense of) that."]
  greet: ["(Hello|Hi|Hello there|Hi there)!"]
  welcome: ["(You're welcome|My pleasure|Glad to help|Any time)!"]
  anything_else: ["(Is there anything else I can help with|Can I help with anything else|Is there anything more I can do|Anything else)?"]
  bye: ["(Goodbye|Bye|Bye for now|Take care)!"]

# One fact in a sentence about a row. In these, {phrase} is the template's own phrase for it.
clauses:
  valued: ["its {name} {be} {value}"]
  yes_no: ["it {value}"]

# What the check goes by.
negations: "no not never cannot without none nothing neither nor lacks lack non"
negative_endings: "n't n’t"
indifference: "any care matter whether regardless preference mind either all"
breaks: ". , ? ! ; and but"
numbers: >-
  zero two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty
  hundred thousand million dozen half
