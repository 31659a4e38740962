# How a simulated user words its acts. The understanding model never trains on these lines, and
# none may be copied to or from training_messages.yml.

open_search: ["could you dig up a {noun} for me", "i could use a {noun}", "point me to a {noun}", "on the lookout for a {noun}", "help me pick a {noun}"]
open_form: ["time to {about}", "i came here to {about}", "would you mind helping me {about}", "next thing is to {about}"]
greet: [hello hello, hey you, good day to you]
thank: [that helps loads, nice one thanks, thanks a bunch]
bye: [bye now, off i go then bye, "ok goodbye"]
affirm: [yes indeed, yep spot on, "yes, you got it", yeah exactly]
deny: [no not quite, nope wrong, "no, you misheard"]
alternatives: [what other one could i have, got a different option, let me hear about another]
choose: ["{value} is the one", "let me have {value}", "my pick is {value}"]
request: ["do tell me its {slot}", "i wonder what the {slot} is", "mind giving me the {slot}", "and the {slot} would be what"]
request_yes_no: ["would that one count as {slot}", "what is the situation with {slot} there"]

wish: ["the {slot} had better be {wish}", "{wish} would suit for the {slot}", "i had {wish} in mind for {slot}", "{slot} wise, {wish}"]
bare_wish: ["{wish} would suit me", "thinking {wish}", "i'm leaning towards {wish}", "{wish}"]
detail: ["{slot} will be {wish}", "put {wish} as the {slot}"]
"yes": ["{slot} matters to me", "definitely with {slot}", "i do want {slot}"]
"no": ["i'd rather go without {slot}", "no {slot} for me"]
dontcare: ["{slot} is all the same to me", "i can live with any {slot}", "no strong feelings on {slot}"]
this_dontcare: [all the same to me, anything goes, honestly don't mind, no strong preference]

any: ["{first} or else {last}", "{first} or {last}"]
all: ["{first} together with {last}"]
not: ["whatever is not {value}", "not {value}"]
min: ["{value} or more", "at least {value}"]
max: ["{value} at most", "not going past {value}"]
above: ["upwards of {value}", "more than {value}"]
below: ["short of {value}", "less than {value}"]
bounds: ["{first} and {last}"]
above_moment: ["after {value}"]
below_moment: ["before {value}"]
min_moment: ["{value} or later"]
max_moment: ["{value} or earlier"]
join: [", ", " and ", ". "]

# Values for a form's slots, by type.
# simulator/goals.py reads these by the slot's type, as f"sample_{slot.type}".
sample_name: [Robin Achterberg, Noor Haddad, Kit Lindqvist, Yuki Moreau, Ade Balogun]
sample_email: [robin@example.com, n.haddad@example.org, kit88@example.net]
sample_phone: [555 0142 778, "+44 7700 900123", 555-010-4477]
sample_text: [the left one rattles, by the side entrance, it was a present]
