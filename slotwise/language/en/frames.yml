# What the clauses of training messages are set in, in the notation of training_messages.yml.

amount_before: "{v}(-| ){m}"
leaning: "(something |somewhere |anything ||){x}"
any_of_kind: "any {v}"
verify_phrase: "is {it} {phrase}"
roughly: "(around|about) {v}"
either_value: "{v} or {or}"
either_bound: "{first}(,||) or {second}"
at_row: " (at|at|in|with|for) {row}"
name_to_change: "(the |)[{m}]( is wrong| please||)"
restated: "(a {thing} |{thing} |||)"
own_thing: "booking"  # what any row that a form saved may be called
any_noun: "one"
row_by_part: "(the {v}( one| one| {noun}|)|{v})"
one_of_kind: "(a |a |){v}"
named_row: "(the |||){v}"
after_superlative: "( one| {noun}||)"
