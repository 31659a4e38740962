# How people talk about a table or a form. Training messages are drawn from these rules.
#
#   (a|b|)   one of these      {rule}   one of that rule's lines      [words]   words to be labelled
#   {m} a slot's name, {ms} its plural      {v} a value      {x} a wish: a value, several, or bounds
#   {no} an excluded value     {or} a further value      {low} {high} the ends of a range

# Asking for rows.
want:
  - "(i'm|i am|we're|we are|im) (looking for|searching for|after|interested in|trying to find|hoping to find|hoping for|in the mood for|in need of)"
  - "(i|we) (want|need|would like|'d like|would love|would prefer|prefer|fancy|just want|really need)"
  - "(i|we) (want|need|would like|'d like|would love) to (find|try|get|see|go to|visit|know about|have)"
  - "(can|could|would|will) you (please |)(find|find me|recommend|suggest|show me|get me|give me|help me find|look for|search for|locate|direct me to|tell me about)"
  - "(please |)(find|find me|show me|get me|give me|search for|recommend|suggest|help me find|look up|try)"
  - "(looking for|need|want|searching for|after)"
  - "(do you have|have you got|got|is there|do you know of|do you know|where can i find|where is|can i get|can i have|what is|what's)"
  - "(how about|what about|let's try|let's go with|maybe|and|i'll take|how bout|try)"
  - "(i need|i'd like|can i get|give me) (some |)(information|info|help|a recommendation) (on|about|for|finding|with)"
nice: ["", "", "", "", "", "", "(good|nice|decent|great|really good|suitable|local|different|particular) "]
place: ["{noun}", "{noun}", "{noun}", "{noun}", "(place|one|option|spot|place to go)"]
a_row: ["(a|an) {before}{place}{after}", "(the|the|that) {before}{noun}{after}"]
find:
  - "{want} (a|an|a) {nice}{before}{place}{after}{purpose}"
  - "{want} (a|an|a) {nice}{before}{place}{after}"
  - "{want} (a|an) {before}{place}{after}"
  - "{want} (some |)({before}){nouns}{after}"
  - "{want} (something|somewhere|anything) {before}{after}"
  - "(are there|do you have|have you got|do you know|got|) any {before}({nouns}|places|ones){after}"
  - "(a |an ||){before}({noun}|{nouns}){after}"
  - "(is there|do you have|have you got|do you know) (a|an) {before}{noun}{after}"
  - "(what|which) {before}{nouns} (are there|do you have|are available|can you recommend|are){after}"
  - "(what|which) (is|'s) (a|an) {nice}{before}{noun}{after}"
  - "(who|what) (is|do you have|is there|have you got) {before}{after}"
purpose: ["", "", "", " (in town|in the city|in this town|around here|nearby|in the area|in that area|in that part of town|near here|for me|for us|for my family|for a friend|if possible|if there is one|if you have one|that you recommend|to try|then|instead)"]
then: ["(. |, |. also |, and |. )(it (should|must|needs to|has to) be |i'd (like|prefer) |preferably |ideally |make it |i want |it should have |)({x})"]
then_ask: ["(. |, |. also, | and |? |. and |. if so, |, just ){x}"]
fragment:
  - "{x}"
  - "{x}"
  - "{x}"
  - "(i'd like|i want|i would like|i prefer|i need|i'd prefer|let's do|let's try|let's go with|i'll try|i'll have|i was thinking) ({x}|something {x})"
  - "(how about|what about|maybe|try|preferably|ideally|and|also|only|just|something|anything|somewhere|one|how bout) {x}"
  - "(it should be|it must be|it has to be|needs to be|make it|make sure it's|as long as it's|only if it is) {x}"
  - "(do you have|is there|are there|can you find|could you try|what do you have|what is there|can i get) (anything |something |any |one |){x}"
  - "{x} (please|would be (good|great|nice|fine)|is fine|will do|then|instead|only|if possible|works|i think|i guess|sounds good)"
answer: ["{x}", "{x}", "{x}", "{x}", "{fragment}", "(it's|it is|that would be|um|uh|let's say|probably|say|put) {x}"]
join: [" ", " ", ", ", ", ", " and ", ", and ", " but ", ". "]
join_after: [" ", " ", " ", ", ", " and "]
# No bare "but": after "anything", it excludes.
but: [", ", ". ", " but (it must be|it has to be|i want|only) ", ", just ", ", as long as it is ", " as long as it's ", ". i just want ", " so long as it's "]
stated:
  - "(the |my |)({m}) (should be|must be|has to be|needs to be|is|of|will be) {x}"
  - "{m}(:| =|) {x}"
  - "(for|as for) (the |){m}(,|) (i'd like |i want |){x}"

# Categories.
several: ["{v} or {or}", "{v} or {or}", "either {v} or {or}", "{v}, {or} or {or}", "{v}/{or}", "{v} or maybe {or}", "{v} and {or}"]
list_several: ["{v} and {v}", "{v}, {v} and {v}", "{v}, {v}", "both {v} and {v}", "{v} or {or}", "{v} plus {v}"]
category_before: ["{x}", "{x}", "{x}", "{x}", "{x}", "{v}", "{v}", "{v} {m}", "{v}-{m}", "non(-| ){no}"]
category_named: ["with (a |an |the |){x} {m}", "with (the |){m} {x}", "with a {m} of {x}", "(whose|where the) {m} is {x}", "(in|of|from) the {x} {m}", "{x} {m}", "{m} {x}", "that has (a |){x} {m}"]
category_unnamed: ["(that is|that's|which is|that are) {x}", "(with|that has|with a) {x}", "(in|for|from|on|at|about|by) {x}"]
unwanted: ["{no}", "{no}", "{no}", "(the|in the|a) {no}", "{no} or {no}", "{no} {m}"]
not_after: ["(that is not|that isn't|that's not|but not|not|other than|except|excluding|without|with no|that aren't) {unwanted}"]
not_alone:
  - "(not|no|nothing|definitely not|just not|never|please no|without|exclude|avoid|no more) {unwanted}"
  - "(not|no) {unwanted}"
  - "(anything|anywhere|any|all) but {unwanted}"
  - "(anything|anywhere|everything|any|something) (but|except|other than|apart from|besides|except for) {unwanted}"
  - "(i |we |)(can't|cannot) (do|make|manage|have) {no}"
  - "(i|we) (don't want|do not want|don't like|hate|dislike|can't stand|don't fancy|am not keen on|would rather not have|am tired of|can't do) {unwanted}"
  - "(can't do|can't make|don't want|don't like|not keen on|no good with|rather not|sick of|skip|leave out|ditch|rule out) {unwanted}"
  - "(anything|anywhere|anyone|any {m}|any {noun}|whatever) (but|except|bar|that's not|that isn't) {no}"
  - "(and |also |oh and |)(not|no|nor) {unwanted}( either| either| too| as well|)"
  - "(as long as|so long as|provided) (it's not|it isn't|it is not) {unwanted}"
  - "neither {no} nor {no}"
  - "(not|nothing) too {no}"
  - "{no} (is out|is no good|is not an option|won't work|doesn't work|is a no)"
  - "{v}(,|) (not|but not|and not|rather than|instead of) {no}"
  - "not {no}(,| but|, i want) {v}"
not_phrase: ["(not|but not|that is not|nothing|just not|i don't want one) {phrase}"]

# Numbers.
number_is: ["{v}", "{v}", "{v}", "{v}", "(exactly|just) {v}"]
number_below: ["(under|below|less than|lower than|fewer than|<|sub) {v}", "(under|less than) {v}"]
number_at_most: ["(at most|up to|no more than|not more than|max|max|maximum|no bigger than|no longer than|can't go over|a maximum of|not over|nothing over|within|no higher than|<=|not above) {v}", "{v} (or less|or under|or below|or fewer|max|at most|tops|and under|or lower)"]
number_above: ["(over|above|more than|higher than|greater than|>|beyond|exceeding|in excess of) {v}", "(over|more than) {v}"]
number_at_least: ["(at least|minimum|min|no less than|not less than|not under|a minimum of|>=|nothing below|no fewer than) {v}", "{v}( or more| min| or above| or higher| or better| and up|+| plus| minimum| at least| or over)"]
stretch_at_most: ["(could|can|i could|i can|ok|let's|maybe|fine,|) (stretch to|go up to|go to|push it to|up it to|raise it to|bump it to|go as high as) {v}( then| at a push||)", "(make it|say|try|ok) {v} (max|tops|at most)", "(can't|cannot|won't) (go|do) (over|above|more than|past|beyond) {v}"]
stretch_at_least: ["(could|can|i could|ok|fine,|) (go down to|go as low as|drop it to|come down to) {v}( then||)", "(make it|say|try|ok) (at least {v}|{v} or more|{v} minimum)"]
stretch_below: ["(ok|fine|alright|try|make it|what about|how about) (under|below|less than) {v}( then||)"]
number_around: ["(around|about|roughly|approximately|close to|near|~) {v}", "{v}( or so|ish)"]
number_between: ["between {low} and {high}", "between {low} and {high}", "(from |){low} to {high}", "{low}-{high}", "{v} or {or}", "at least {low} (but|and) (at most|no more than) {high}"]
number_named: ["with (a |){m} (of |){x}", "{m} {x}", "{m} (of|is) {x}", "with {x} (of |){m}", "{x} {m}", "(whose|where the) {m} is {x}", "that has {x} {m}", "my {m} is {x}"]
number_unnamed: ["{x}", "{x}", "(with|for|at|that is|of) {x}"]
counted_is: ["(with |that has |for ||){v} {m}"]
counted_below: ["(with |)(fewer than|less than|under) {v} {m}"]
counted_at_most: ["(with |){v} {m} (or less|or fewer|at most|max)", "(with |)(at most|up to) {v} {m}"]
counted_above: ["(with |)(more than|over) {v} {m}"]
counted_at_least: ["(with |){v} {m} (or more|or better|or above|and up|minimum|at least)", "(with |)at least {v} {m}", "{v}+ {m}"]
million: [" million", m, " mil"]
thousand: [k, " thousand"]
number_word: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty]
big_number_word: ["(twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)( five|-two| three||)", "(a|one|two|three|five) (hundred|thousand)( and fifty||)"]
sample_money: ["a (fiver|tenner|grand)"]
unit_of_money: ["£", "£", "$", "$", "€", pounds, dollars, euros, quid, bucks]
unit_of_mass: [kg, kilos, lbs, grams]
unit_of_time: [minutes, mins, min]
sample_duration: ["an hour", "half an hour", "an hour and a half", "two hours", "1.5 hours", "2 hours 30 minutes", "2h"]

# Times and dates.
time_is: ["at {v}", "{v}", "at {v}", "at {v}", "{v}", "{v}", "(for|in) {v}"]
time_below: ["(before|earlier than|prior to) {v}"]
time_at_most: ["(by|no later than|not after|by about) {v}", "by {v}", "(at |){v} (at the latest|or earlier)"]
time_above: ["(after|later than|sometime after|any time after|past) {v}", "after {v}"]
time_at_least: ["(no earlier than|not before|from) {v}", "(at |){v} (or later|onwards|at the earliest)"]
time_around: ["(around|about|at about|at around|close to) {v}"]
time_between: ["between {low} and {high}", "from {low} to {high}"]
time_named: ["(with |)(a |){m} {x}", "{m} is {x}"]
time_unnamed: ["{x}"]
stray_time: ["at {hour}( |)(am|pm)", "at {hour}(:{minute}||)"]
stray_date: ["(for |)(tonight|tomorrow|today|next week)"]
hour: ["(1|2|3|4|5|6|7|8|9|10|11|12)"]
hour_word: ["{hour}", "(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"]
minute: ["(00|00|15|30|30|45|05|10|20|50)"]
half: [" in the (morning|afternoon|evening)", " at night", "( |)(am|pm)", " (a.m.|p.m.)"]
sample_time:  # training/data/values.py reads it as f"sample_{slot.type}"
  - "{hour}( |)(am|pm|pm)"
  - "{hour}( |)(am|pm|pm)"
  - "{hour}(:|:|.){minute}( am|pm| pm||)"
  - "(06|07|08|09|13|14|15|16|17|18|19|20|21|22):{minute}"
  - "{hour_word}"
  - "{hour_word}( o'clock|{half}| o'clock{half})"
  - "(half past|quarter past|quarter to|ten past|twenty to|half) {hour_word}({half}|)"
  - "(six|seven|eight|nine|two) (thirty|fifteen|forty five)({half}|)"
  - "(noon|midday|midnight|the morning|the evening|the afternoon|morning|evening|{hour}ish)"
date_is: ["on {v}", "{v}", "{v}", "(for|in|from) {v}"]
date_below: ["(before|earlier than|prior to|pre) {v}"]
date_at_most: ["(by|no later than|up to|until) {v}", "{v} or (earlier|before)"]
date_above: ["(after|later than|post) {v}"]
date_at_least: ["(since|no earlier than) {v}", "(from |){v} (or later|onwards|or after)"]
date_around: ["(around|about) {v}"]
date_between: ["between {low} and {high}", "from {low} to {high}"]
date_named: ["(with |)(a |){m} {x}", "{m} is {x}"]
date_unnamed: ["{x}"]
weekday: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, "(mon|tue|wed|thurs|fri|sat)"]
month: [january, february, march, april, may, june, july, august, september, october, november, december, "(jan|feb|aug|sept|oct|nov|dec)"]
day_number: ["(1st|2nd|3rd|4th|7th|10th|12th|15th|18th|21st|22nd|23rd|25th|28th|30th)", "(1|2|3|5|8|9|11|14|16|20|24|27)"]
sample_date:
  - "(today|tomorrow|tonight|tomorrow|tmrw|yesterday|the day after tomorrow|day after tomorrow)"
  - "(today|tomorrow|tonight)"
  - "(this |next |next |||){weekday}"
  - "{weekday}( next week| the {day_number}||)"
  - "(the |){day_number} (of |){month}( {year}||)"
  - "{month} (the |){day_number}( {year}||)"
  - "(the (1st|3rd|12th|20th|31st)|{iso}|(25|13|30)/(1|06|12)(/{year}|))"
  - "(in (2|3|two|three|ten) (days|weeks)|next week|this weekend|next month|a week from {weekday}|this week)"
sample_dated: ["{year}", "{year}", "{year}", "{month} {year}", "{month}", "the (70|80|90|1980|1990|2000|2010)s", "{iso}", "{day_number} {month} {year}", "(last|this) year"]

# Bounds in whole clauses. {do}, {does} and {doing} are what a row does, with the bound: "cost over
# 20". {user_do} and {user_doing} are what the user does: "pay over 20".
do_unnamed: ["(be|be|be any|go) {x}"]
do_named: ["have (a |){m} (of ||){x}"]
does_unnamed: ["(is|is|are|goes) {x}"]
does_named: ["has (a |){m} (of ||){x}"]
doing_unnamed: ["{x}"]
doing_named: ["with (a |){m} (of ||){x}", "{m} {x}"]
user_do_unnamed: ["(do|go|make it|take anything|have one|come) {x}"]
user_do_named: ["(take|accept|have|do) (a|any) {m} {x}"]
user_doing_unnamed: ["(going|something|one|it being|if it's) {x}"]
user_doing_named: ["(a|the) {m} {x}"]
speaker: ["i ", "i ", "we ", "i really ", "my (wife|son|boss|friends) ", ""]
subject: [it, it, it, they, "(a|the) {noun} that", "(one|something|somewhere) that", "{want} (a {noun}|one|something) (that|which)", that]
will: [must, should, has to, needs to, can, could, ought to, will]
will_not: ["(must|should|can|will|does|may|had better) (not|never)", "(mustn't|shouldn't|can't|cannot|won't|doesn't|doesn't|don't|isn't going to)"]
wish_to: ["(want|need|would like|prefer|have|plan|hope|expect) to", "(can|could|will|would rather|must|can only)", "(am|are) (willing|able|prepared|happy|going|looking) to"]
wish_not_to: ["(don't|do not|wouldn't|never) (want|wish|plan|intend|like|expect) to", "(don't|do not) (wanna|want to)", "(can't|cannot|won't|will not|couldn't|shouldn't|mustn't)( really| possibly| afford to|||)", "(would rather not|would prefer not to|refuse to|don't think i can|doubt i can|won't be able to)", "(am not|aren't|are not) (willing|able|prepared|going|looking|allowed) to"]
rows: [anything, anything, one, ones, "{noun}s", "a {noun}", something, any, those]
no_rows:
  - "(nothing|nothing|nothing|none|nowhere|not one|no {noun}s|no {noun}|not anything)"
  - "(avoid|exclude|leave out|rule out|no point in|not interested in|not) {rows}"
  - "{speaker}(don't want|do not want|don't need|won't take|can't use|wouldn't consider|don't like|can't afford) {rows}"
  - "(don't|do not|never) (suggest|offer|include|list|find me|bother with|recommend) {rows}"
some_rows: ["{rows}", "(only|just|ideally) {rows}", "{want} {rows}", "(suggest|offer|include|list) {rows}"]
bound_refused:
  - "{speaker}{wish_not_to} {user_do}"
  - "{speaker}{wish_not_to} {user_do}"
  - "({subject} |{subject} |){will_not} {do}"
  - "({subject} |{subject} |){will_not} {do}"
  - "(the |my |){m} ({will_not} (be|go)|is not|isn't|not) {x}"
  - "{speaker}(don't|do not) want (it|them|the {noun}) to {do}"
  - "{no_rows} ({doing}|{doing}|that {does})"
  - "{no_rows} ({doing}|{doing}|that {does})"
  - "(not|not|never|but not|definitely not|(a {noun}|something|one) (not|that isn't)|as long as it's not) {doing}"
  - "(i'm not|we're not|there's no way i'm|not|without|i don't fancy|not keen on|no chance of|i don't feel like) {user_doing}"
bound_wanted:
  - "{speaker}{wish_to} {user_do}"
  - "({subject} {will} {do}|{subject} {does})"
  - "(the |my |){m} ({will} be|is) {x}"
  - "{some_rows} ({doing}|{doing}|that {does})"
  - "{doing}"
  - "{doing}"
# The negation is of an objection, or part of a question, and leaves the bound as it is.
not_minding: ["(don't|do not|wouldn't|won't|would not|really don't) mind", "(have|see) (no problem with|no issue with|nothing against|nothing wrong with)", "(wouldn't|won't) (say no to|rule out|complain about)", "(am not|aren't) (against|opposed to|bothered about|worried about)"]
bound_allowed:
  - "{speaker}{not_minding} {user_doing}"
  - "{speaker}{not_minding} {user_doing}"
  - "(i |we |i |)(don't|don't|do not|wouldn't) mind {user_doing}"
  - "(i |we |i |)(don't|don't|do not|wouldn't) mind {user_doing}"
  - "{speaker}{not_minding} ({user_doing}|{rows} {doing})"
  - "(i don't mind|i don't care|it doesn't matter|no problem|no worries|not a problem|not bothered) if it {does}"
  - "(is there not|isn't there|don't you have|can't you find|haven't you got|why don't we try|why not try) {rows} {doing}"
  - "{user_doing} (is no problem|isn't an issue|wouldn't hurt)"
# A clause of its own, which begins just as a refusal does.
activity: ["(drive|walk far|wait|decide|sleep|work|rush|queue|cook|swim|hang about|get up|miss it|be late|go far|waste it)", "(have|get|like|need|take|lose|know|use) (a|the|much|any|that|my|a lot of) (car|time|cash|area|crowds|bus|luggage|choice|holiday|fuss|room|patience)"]
negative_remark:
  - "(nope|not that one|no good|that won't do|that's not it|i don't know|no idea|never mind|nothing fancy|nothing special|no rush)"
  - "(i'm|we're|i am|it's|they're) not (rich|fussy|picky|in a hurry|from here|a morning person|made of money|certain|a big occasion|free|ready|young)"
  - "{speaker}(don't|do not|can't|cannot|won't|never|didn't|couldn't) {activity}"
  - "{speaker}(don't|do not|can't|cannot|won't|never|didn't|couldn't) {activity}"
  - "{speaker}{wish_not_to} {activity}"
join_remark: [" so ", " so ", ", so ", ", ", ". ", " and ", " but ", " - ", ", maybe "]
join_clauses: [" and ", " and ", ", ", ", ", " but ", ", and ", ". ", " "]
within: ["between {low} and {high}", "between {low} and {high}", "(from |){low} to {high}"]
beyond: ["outside (of |){low}( to |-){high}", "(anything|any {m}) (but|except) ({low} to|between {low} and) {high}"]

# Yes/no columns. Here {v} is the feature itself.
feature_before: ["{v}", "{v}(-| )friendly"]
noun_after: ["(with|that has|which has|that offers|with free|that includes|including|that allows|offering|and|that does|for) {v}", "with {v}", "with {v}( available| included| allowed)"]
noun_after_not: ["(without|with no|that has no|that doesn't have|that does not allow|and no|no) {v}"]
noun_alone: ["(i'm|we're|we are|i'll be|) (bringing|taking) (a |the |my |our ){v}", "(need|must|has|got) to (take|allow|do|offer|have) (a |the |my ||){v}", "(it must have|it should have|needs|must have|i need|we need|has to have|i want|i'll need|we have|i'm bringing) {v}", "{v}( is a must| required| needed| is important|: yes| yes||)"]
noun_alone_not: ["(no|no|no|without|not|i don't want|it shouldn't have|must not have) {v}", "{v}(: no| not allowed)", "(a |something ||){v}(-| )free( one||)"]
noun_ask: ["(can|could) i (bring|take|get|have|use) (a |my |){v}( on {it}| there|)", "(do they|does {it}) {v}", "(does {it}|do they|does this one) (have|offer|include|come with|allow|provide|do|take) (free |a |any |||){v}", "is there (any |a |free |){v}( there||)", "(is|are) {v} (available|included|allowed|ok|free)( there|)", "has {it} got {v}", "{v}?"]
adjective_after: ["(that is|that's|which is|that are||) {v}"]
adjective_after_not: ["(that is not|that isn't|not|that's not) {v}"]
adjective_alone: ["(it must be|it should be|needs to be|only|must be|) {v}"]
adjective_alone_not: ["(not|it shouldn't be|nothing|non) {v}"]
adjective_ask: ["(is {it}|are they|is this one) {v}"]
verb_after: ["(that|which|who) {v}"]
verb_after_not: ["(that doesn't|that does not|which doesn't) {v}"]
verb_alone: ["(it must|it should|needs to|they have to|must) {v}"]
verb_alone_not: ["(it shouldn't|must not|doesn't) {v}"]
verb_ask: ["(does {it}|do they) {v}"]
feature_of_row: ["does {it} (have|offer|allow) {v}", "is {it} {v}", "is there {v} at {it}"]

# Details that a form takes as they are.
detail_named: ["(my |the |){m} is {v}", "{m}(:|) {v}", "(use|with) (the |){m} {v}"]
digit: ["(0|1|2|3|4|5|6|7|8|9)"]
digit_1: ["(1|2|3|4|5)"]
digits: ["{digit}{digit}{digit}"]
# training/data/values.py reads these by the slot's type, as f"sample_{slot.type}".
sample_phone: ["0{digit}{digits} {digits}{digits}", "{digits}-{digits}-{digit}{digits}", "+{digit_1}{digit} {digits} {digits} {digit}{digits}", "07{digits}{digits}{digits}", "{digits} {digit}{digits}"]
sample_email: ["({given_name}|{made_up})(.{family_name}|{digit}{digit}|_{made_up}||)@({made_up}|example|mail|{made_up}.{made_up}).(com|org|net|co.uk|de|io)"]
sample_name: ["{given_name}", "{given_name} {family_name}", "{given_name} {family_name}", "{family_name}", "{made_up}", "{given_name} {made_up}", "{made_up} {made_up}", "(mr|mrs|ms|dr) {family_name}", "{given_name} {family_name}-{family_name}"]
given_name: ["(anna|ben|carlos|dana|emma|fatima|george|hiro|ivan|jane|john|kim|li|maria|mohammed|nina|olga|priya|sam|tom|will|may|rose|mark|alex|zoe|chen|aisha|david|sarah|jo|lee)"]
family_name: ["(smith|jones|garcia|patel|nguyen|kim|brown|o'brien|muller|rossi|khan|wang|okafor|silva|de la cruz|taylor|white|young|cohen|novak|van der berg)"]
remark:
  - "(the|my|our) {gadget} (is broken|won't start|stopped working|keeps crashing|is making a noise|does not work|is missing|is very slow|arrived damaged)( since {weekday}| again| on floor {digit_1}| and i need it today||)"
  - "{gadget} (jam|problem|issue|error|broken|not working|replacement|request|failure)"
  - "(i|we) (can't|cannot|am unable to|forgot how to) (log in|print|open the file|connect|find my order|reset my password|pay)( from home| any more||)"
  - "(a |)(quiet|window|corner|high|small|ground floor) (seat|spot|chair|room)( please| if possible||)"
  - "(it's|it is|we are celebrating) (a|my|our|her) (birthday|anniversary|first visit|surprise)"
  - "(one of us|my son|my wife|a friend) (is allergic to nuts|uses a wheelchair|will be late|has a cough)"
  - "(please |)(leave it|ring|wait|knock|call) (at the door|twice|outside|before you come|with the neighbour)"
  - "(it|this) (happens|started|fails|hurts|shows error {digits}) (when i|after i|every time i) (turn it on|update|press the button|walk|save)"
  - "(no|extra|less|more) (onions|ice|noise|pillows|time|sauce)( please|)"
  - "({made_up}|{gadget}) {made_up}( {digits}||)"
  - "(a|an|my|the|it's a|it is a) (black|blue|red|small|large|old|new|leather|{word}) {word}( with (a|the) {word}( {word}|)| (in|on|near) the {word}||)"
  - "{word}( {word}| and {word}| {word} {word}||)"
  - "(i|we|it|they) {word} (the|my|a) {word}( {word}|)( and {word} {word}|)"
  - "({number_word}|{digits}|{made_up})"
gadget: [printer, screen, laptop, keyboard, heater, door, app, website, parcel, wifi, tap, light, account, invoice, card, brake, engine]

# Changing one's mind.
correction:
  - "(actually|sorry|wait|oops|on second thought|no wait|hmm actually|oh)(,|) (make (that|it) |i meant |let's do |change (that|it) to |i'd rather have |i want |){x}( instead||)"
  - "(make (that|it)|i meant|change (that|it) to|switch to|i said|it should be|can you make (that|it)|can we do|better make it) {x}"
  - "(i changed my mind|scratch that|never mind that|forget that)(,|.) ({x}|i want {x}|make it {x})"
  - "({x}|how about {x}|try {x}|can i have {x}) instead"
correction_contrast: ["(make it |i meant |i said |||){v}(,|) not {no}", "not {no}(,| but) {v}", "{v} (instead of|rather than) {no}", "(change|switch) (it |that |)from {no} to {v}", "(change|swap|replace) {no} (to|for|with) {v}", "(instead of|forget) {no}(,|) (try |make it |){v}"]
correction_named: ["(change|switch|set|update|move) the {m} to {v}", "(actually |sorry, |)(the |my |){m} (is|should be) {v}", "make the {m} {v}"]
change: ["(change|i want to change|can i change|let me change|fix|i need to correct) (the|my) [{m}]", "(the |)[{m}] is (wrong|not right|incorrect)", "(wrong|a different|another) [{m}]"]
forget: ["(forget|drop|remove|ignore|clear|scrap|skip|forget about|take off|lose|get rid of) (the |my |the ){forgotten}", "(never mind|nevermind) (the|about the) [{m}]"]
recall: ["(what|which) [{m}] did i (say|give|ask for|pick|choose)", "what [{m}] (do you have|have you got) (for me|down)", "(remind me of|what was) the [{m}]"]
forgotten: ["[{m}]", "[{m}]", "[{m}] (filter|requirement|limit|part|thing|constraint)"]
dontcare:
  - "any [{m}]( is fine| will do| is ok| works| would be fine| is good|||)"
  - "any (kind|type|sort) of [{m}]( is fine| will do||)"
  - "(i |)(don't|do not|really don't) (care|mind) (about |what |which |about the |about the |for |)[{m}]( it is||||)"
  - "(actually |ok |i |actually i ||)(don't mind|don't care|not fussed|not bothered|doesn't matter) (which|what) [{m}]"
  - "(the |)[{m}] (doesn't matter|don't matter|does not matter|is not important|isn't an issue|is no object|is irrelevant|is not a concern|can be anything|makes no difference)( now| any more| after all|||)"
  - "(it |)(doesn't|does not) matter (what|which|about the|on the) [{m}]"
  - "(i have |)no (preference|preferences) (on|for|about|as to|regarding) (the |)[{m}]"
  - "no (particular |specific |)[{m}] (preference|in mind|limit)"
  - "(no (issue|problem|limit) (with|on) (the |)|i don't have a (preferred |particular |))[{m}]"
  - "(i'm |)(not fussed|not bothered|not picky|flexible|not concerned|not worried) (about|on|with) (the |)[{m}]"
  - "(whatever|whichever|all|regardless of) [{m}]"
  - "(i |we |)(don't|do not) need (any |a |)[{m}]( after all| any more||)"
  - "(no need for [{m}]|[{m}] (is not needed|not required|not needed))"
dontcare_after: ["(in|with|of|at|serving|on) any [{m}]", "(with|of|serving) any (kind|type) of [{m}]", "(regardless of|no matter the|whatever the) [{m}]"]
same: ["(the |in the |on the |)same [{m}]( as before| as that||)"]
same_after: ["(in|with|on|at) the same [{m}]( as that one| as the {made_thing}||)"]
made_thing: [last one, first, other one, place, booking]
indifferent:
  - "(i |i really |)[(don't care|do not care|don't mind|do not mind)]( which| about that| really| at all|||)"
  - "(it |that |it really |)[(doesn't matter|does not matter|makes no difference|isn't important|is not important)]( to me| really|||)"
  - "[(any|anything|whatever|either|anywhere|whichever|any time|anytime|any of them|any one|either one|any kind|any type|any range|any amount|any place|all|both)]( is fine| will do| is ok| works| would be fine| is good| is fine with me||||)"
  - "(i have |)[no preference]( really||)"
  - "(i |we )[(don't|do not) (really |)have (a|any) preference]"
  - "[(not fussed|not bothered|not picky|dunno|no idea|not sure|don't know|surprise me|you choose|you pick|up to you|i'm open|i'm easy|i'm flexible|your choice)]"
  - "[(skip|pass|skip it|skip that|none|nothing|nothing special|not particularly|no particular one|nothing in particular|leave it blank|n/a)]"

# Questions about a row.
it: [it, it, it, it, it, "(he|she)", that, this, that one, this one, "(the|that|this) {noun}"]
their: [the, the, the, their, their, its, "the {noun}'s"]
column: ["[{m}]", "[{m}]", "[{m}]", "[{m}]", "[{ms}]"]
join_columns: [" and ", " and ", " and (the|their|its) ", ", ", ", and ", " & ", " as well as ", " "]
join_questions: [" and ", "? ", ", and ", "? also "]
request:
  - "(what is|what's|what are|whats|and what's) {their} {columns}( of {it}| for {it}| there| of this location||||)"
  - "(can|could|may) (i|we) (please |)(have|get|know|ask for) {their} {columns}"
  - "(can|could|would|will) you (please |also |)(give|tell|send|show|get|provide) (me |us |){their} {columns}"
  - "(please |just ||)(give me|tell me|send me|show me|get me|provide) {their} {columns}( of one| of one of them| of {it}||||)"
  - "(i'd like|i need|i want|i would like|i just need|i'll need|i would love)( to know| to have|||) {their} {columns}"
  - "(and |the |just the |their |||){columns}( please|?||)"
  - "do (you|they) (have|know) (a|an|the|their) {columns}"
  - "how (much|many) {columns} (does {it} have|has {it} got|is there|are there)"
  - "(what|which) {columns} (is {it}|is {it} in|does {it} have|do they have|is that)"
  - "(what about|how about) {their} {columns}"
  - "(how much|how many|what|which) {columns}( do i need| do they (want|need|have|offer)| does {it} (need|take|come with)| do (i|you) get| is (it|that)|||)"
  - "how {columns} is {it}"
  - "{columns}(?|?| on {it}?| for {it}?| pls)"
ask_name: ["what('s| is) {it} [called]", "what('s| is) (its|the|their) [name]", "[(which|what) one] is (it|that)"]
request_of_some: ["(i need|i'd like|can i (get|have)|what is|what's|give me|looking for|tell me) the {columns} (of|for) {x}"]
fallback: ["(. |, )if (not|there is none|there isn't one|none are available|that's not possible)(,|) (then |how about |try |i'd take |i'd be interested in |){x}( as well| is fine||)", "(. |, )(or else|otherwise|failing that)(,|) {x}( would work| will do||)"]
request_of_row: ["(what is|what's|can i have|give me|tell me|i need) the [{m}] (of|for) {it}", "(what is |what's |){it}'s [{m}]", "[{m}] (of|for) {it}", "(what|which) [{m}] (is|does) {it}( in| have|)", "{it} [{m}]"]
verify: ["(is {it}|are they|is {it} really) (a |in the |in |||){v}", "(is {it}|are they) {v}", "(is {it}|is {it}|are they|was {it}) (a |){v} or (a |){v}", "(is {it}|are they) {v} or {v}", "is {it} {phrase}", "is {it} {phrase}", "(does {it}|do they) (have|do|serve|come in) {v}", "(that's|it's|so it is) {v}(, right|, correct|, isn't it)"]
enquire: ["(is there|is there|do you have|have you got|got) (a|an) {v}(?|?| here| around|)"]
asking: ["{x}", "{x}", "{x}", "{pleased}(. |, |! ){x}"]
pleased: ["(that|it|this) (sounds|looks|is|seems) (good|great|fine|perfect|interesting|nice)", "(great|perfect|sounds good|awesome|cool|excellent|wonderful|nice|lovely|thanks|thank you)", "(that|it) (works|will do|will work|would be great)( for me|)", "(i'll|let's) (take|try|go with) (it|that|that one)"]
unknown_column: ["(does {it}|do they) (have|offer|come with) (a |){m}", "(what is|what's) (their|its) {m}", "is there (a |){m} (there|at this one|in it)", "(can i have|tell me) (its|their) {m}"]
amenity: [sauna, dress code, menu, balcony, sea view, trailer, photo, owner, history, discount, smoking area, bar, spa, lounge, manual, sequel, cast, fax]

# Moving among the rows.
position: ["the [(first|second|third|fourth|fifth|last|1st|2nd|3rd|4th)]( one| one| option||)", "[(first|second|third|last|2nd|3rd)]( one| one|)", "(number |no. |#|option )[({digit_1}|{digit_1}|one|two|three)]", "the [(top|latter|former)]( one|)"]
choose: ["{it}", "{it}", "{it}", "(i'll take|i'd like|i want|let's go with|i like|give me|i choose|show me|go with|what about|how about|i prefer|i meant) {it}", "{it} (please|sounds good|looks good|then)", "(i'm looking for|do you have|do you know|find|is there) (a {noun} called |a place named |||){it}"]
describe: ["tell me (more |)about {it}", "(can you |)(tell me|say) more( about {it}|)", "(more |some |)(info|information|details) (on|about|for) {it}", "describe {it}", "what (do you know|can you tell me) about {it}", "what('s| is) {it} like", "(more details|details|more info|tell me more)", "i('d like| want| need) (to know more|information|more details) about {it}"]
alternatives:
  - "(what|anything|something|anywhere) else( is there| do you have| have you got| available|||)"
  - "(is there|do you have|have you got|are there|got) (anything else|another( one| {noun}| option|)|any others|any other (options|{nouns}|ones|choices)|something different|any more|a different one)"
  - "(show me|give me|i want|i'd like|try|find|suggest|can i have|how about) (another( one| {noun}|)|something else|a different (one|{noun})|the next one|more|some more|other options|an alternative)"
  - "(next|another|another one|more|others|any others|next one|other options|alternatives|one more|keep going)"
  - "what (are the|other) (other options|options are there|{nouns} are there)"
alternatives_of: ["(is there|do you have|show me|find|how about|i want|) (another|a different|any other) {before}(one|{noun}){after}", "(anything|something|what) else {before}{after}", "(are there |)any (other|more) {before}({nouns}|ones){after}"]
list:
  - "(show|list|give) (me |)(all|them all|all of them|everything|all the {nouns}|the list|the options|all options|all results|them|all matches|the whole list|what you have|the rest)"
  - "(can i|could i|i want to|i'd like to|let me) see (them all|all of them|the list|the full list|everything|all the options|them)"
  - "(list|list them|all of them|see all|what are they|which ones|what are their names|name them|which are they|who are they)"
list_of: ["(show me all|list|list all|show all|give me all|give me a list of|i want to see all|can you list|what are all) (the |){before}({nouns}|ones){after}", "all (the |){before}{nouns}{after}"]
count: ["how many( are there| do you have| match| is that| are left| of them are there| options are there| results| matches| did you find| in total|)", "how many {nouns}( are there| do you have| match| do you know| are left|)", "(count them|count|what's the total|total number of {nouns})"]
count_of: ["how many {before}({nouns}|ones|places)( are there| do you have| are|){after}", "how many (are|of them are|of those are|have) {before}{after}", "(count the|number of) {before}{nouns}{after}"]
lowest: [lowest, lowest, least, smallest, fewest, minimum, earliest, shortest]
highest: [highest, highest, most, biggest, largest, maximum, best, top, latest, longest]
extreme_thing: [" {before}({noun}|one){after}"]
extreme:
  - "(the |){best}{thing}"
  - "(what is|what's|which is|which one is|show me|give me|i want|i'd like|find|find me|i need|who is|just) the {best}{thing}"
  - "(which|what|who)( one| {noun}| of them| of those|) (is|has|has the|is the) {best}"
  - "(the one|a {noun}|the {noun}|one|something|whichever|whoever) (with|has) the {best}"
  - "(which|what|who)( one| {noun}|)('s|) {best}"
  - "(sort|order) (them |)(by|with) {best}( first|)"
  - "{best} first"
options:
  - "(which|what) [{ms}] (do you have|are there|are available|can i choose from|do you cover|have you got|can i pick|do you offer|are on offer)"
  - "(which|what) (kinds|types|sorts|kind|type) of [{m}] (do you have|are there|are available|is there|is available)"
  - "(list|show me|tell me|what are) (the |all the |your |)(available |possible |different |)[{ms}]"
  - "what are (the|my) ([{m}] options|(options|choices) for [{m}])"
  - "what (other |)[{m}] (options|choices) (are there|do you have)"
options_asked: ["[what] (are|were) (the|my) (options|choices)", "[what] (do you have|is there|is available|can i choose from|have you got)", "[(like what|such as|for example|options)]"]

# Starting a form. {verb} and {rest} are the halves of what it is about, and {thing} its last word.
start:
  - "{x}"
  - "{x}"
  - "(i'd like to|i want to|i need to|i would like to|we want to|i wanna|i have to|i'm trying to|i'm looking to) {x}"
  - "(can i|could i|can you|could you|can we|may i|is it possible to|how do i|how can i) (please |){x}"
  - "(please|let's|help me|now|go ahead and|actually|also|just|actually i want to|first|then) {x}"
about: ["{own_verb} {rest}", "{own_verb} {rest}", "{verb} {rest}", "{verb} {rest}", "{verb} (a|my|the|me a|us a|another|a new) {thing}", "{own_verb} {thing}"]
about_row: ["{own_verb} (it|that|that one|this one|there|it for me)", "{verb} (it|that one)", "{own_verb} {row}", "{verb} {rest} (at|for|with|in|on) {row}", "{verb} {rest} there"]
about_book: ["make a (booking|reservation)", "(book|reserve)", "get a reservation", "(booking|reservation)"]
about_order: ["place an order", "order"]
start_thing: ["(i'd like|i need|i want|we need|can i get|can i have|do you have|) {rest}", "{thing}"]
faq_topic: ["(what about|how about|tell me about|a question about|i have a question about|info on|what is your policy on|how does it work with) {x}", "(is|are) {x} (ok|allowed|possible|available|welcome)", "do you (have|allow|do|offer|accept|take) {x}", "{x}?", "what (is|are) (the|your) {x}"]
