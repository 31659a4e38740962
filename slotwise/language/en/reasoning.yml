# How people compare rows, and ask for figures and reasons. The notation is that of training_messages.yml.
#
#   {degree} a comparative that can stand before a noun     {than} one that follows a noun
#   {rows} two or three rows, {either} the same with "or"     {number} how many rows are wanted

# A column with no comparative of its own.
less_of: ["[(less|lower|smaller|shorter|fewer) {m}]", "a [(lower|smaller|shorter) {m}]", "[(less|fewer) {ms}]"]
more_of: ["[(more|higher|bigger|longer|better) {m}]", "a [(higher|bigger|larger|longer|better) {m}]", "[more {ms}]"]
with_degree: ["(with|with|that has|that's got) {x}", "(with|that (takes|holds|fits|gives|needs|does|offers)) {x}"]
by_a_bit: ["", "", "", "", "(a bit|a little|slightly|even|much|a lot|a touch|any) "]

relative:
  - "(anything|anything|something|any|anywhere|somewhere|one) {than}"
  - "(is there|do you have|have you got|got|do you do) (anything|anything|something|one|any|a {noun}) {than}"
  - "{want} (something|one|a {noun}) (that |that is ||||){than}"
  - "(what|which|who)('s| is| have you got| do you have| is there) {than}"
  - "(it needs to be|it has to be|needs to be|can you go|could we go|let's go|i'd go|i need it|) {degree}"
  - "(is there|do you have|have you got|got|i need|show me|how about|maybe|) a {degree} (one|one|{noun}|option)"
  - "(are there |got |)any {degree} (ones|{nouns}|options)"
  - "{degree}"
relative_to_row: ["(anything|something|is there anything|got one|what else is|i want one|show me something) {than} than {it}"]
# Why the row will not do, which asks for nothing by itself.
misgiving:
  - "(hmm|ouch|oof|wow|yikes|nice|lovely|not bad|close|almost|i like it|looks good)"
  - "(that's|it's|that is|that one's|) (a bit|way|far|rather|just|) (too much|steep|over the top|out of reach|off|more than i (thought|hoped|wanted|need|can manage))"
  - "(nice|lovely|good|tempting|i like it) but (it won't do|not quite|it's not enough|that won't be enough|i can't manage that|it won't (fit|work|stretch)|not for us)"
  - "(that won't|it won't|i doubt that will|not sure that would) (do|be enough|work for us|cover it|go far)"
after_misgiving: [", ", ", ", ". ", " but ", " - ", " "]

alike:
  - "(the |)same( one| thing| {noun}| again||) but {x}"
  - "(the |)same( one| thing| {noun}||)(,|) (but|only|just) {x}"
  - "(is there|do you have|have you got|got|can i (get|have)|i'd like|i want) the same( one| thing| {noun}||) (but |but |){x}"
  - "(something|anything|one|another|a {noun}|is there one|got anything) (like|just like|similar to) {it}(,|) (but|only|except) {x}"
  - "(something|anything|one|) similar(,|) (but |but |){x}"
  - "like {it} but {x}"
similar:
  - "(anything|something|is there anything|show me something|got anything|what else is|any others|more) (similar|similar to {it}|like {it}|along those lines|of that sort|in that vein|comparable)"
  - "(similar|similar {nouns}|similar ones|more of the same|a similar one)"
same_column: ["(another|one|anything|anything else|something|something else|what else is there|is there another|have you got another {noun}|any others) {x}"]
reject:
  - "not (that one|this one|that|that {noun}|this {noun}|them|him|her)"
  - "(i|we) (don't (like|want|fancy)|didn't like|am not keen on|hate|can't stand|already (have|know|tried)|have (seen|tried|been to)) (that one|this one|that {noun}|that)"
  - "(anything|any|anyone|anywhere) (but|except|other than|apart from) (that one|that|this one)"
  - "(skip|rule out|cross off|leave out|stop showing me|don't show me) (that one|this one)"
  - "(that one|this one|that) (is no good|won't do|is out|isn't for (me|us)|is not what i'm after)"
reject_row:
  - "(not|not|anything but|anything except|anyone but|any but|definitely not|other than|rule out|leave out|skip) {it}"
  - "(i|we) (don't (like|want|fancy)|didn't like|already know|have tried|have been to) {it}"
  - "{it} (is no good|won't do|is out)"
after_rejecting: ["", "", "", "(, |. )(what else|anything else|show me another|what else have you got|next)"]

variant:
  - "(is {it}|are they) (in stock|available) in {v}"
  - "(do you have|have you got|got|can i get) {it} in {v}"
  - "(what about|how about|and) in {v}"
in_variant: [" in {v}"]

join_rows: [" and ", " and ", " and ", " & "]
join_either: [" or ", " or ", " or ", " vs ", " versus "]
those: ["them", "those", "these", "the two", "those two", "these two", "the three", "both", "them all", "the (first|top) {number}"]
compare:
  - "(compare|compare|can you compare|could you compare|i'd like to compare|help me (choose|decide) between|i'm torn between|weigh up) ({rows}|{rows}|{those})"
  - "(what's|what is|whats|is there|tell me|) (the|any) difference between ({rows}|{rows}|{those})"
  - "how (do|would) ({rows}|{rows}|{those}) (compare|differ|stack up)"
  - "how (does|is) {row} (compare (to|with)|differ from|different (to|from)|stack up against) {row}"
  - "(compare|put) ({row}|it|that) (with|to|against|next to) {row}"
  - "{row} (vs|vs.|v|versus|against|compared (to|with)) {row}"
  - "({rows}|{those}) side by side"
  - "(compare|can you compare|what's the difference between) the (first|top) {number}"
  - "({rows}|{either})(,|:|?) (what's the difference|how do they (differ|compare)|which should i (get|pick|go for))"
  - "(what's the difference|how do they (differ|compare)|compare|what sets them apart|how are they different)"
compare_on:
  - "(compare|can you compare) ({rows}|{those}) (on|by|for|in terms of) {columns}"
  - "how do ({rows}|{those}|they) (compare|differ|stack up) (on|in|for) {columns}"
  - "(compare the|what's the difference in) {columns} (of|between|for) ({rows}|{those})"
  - "{row} (vs|versus|against) {row}(,| on| for) {columns}"
compare_degree:
  - "(which|which|what|who)( one| {noun}| of them| of those| of the two||) {is_more}"
  - "(which|what|who)( one||) {is_more}(,|:|) {either}"
  - "{either}(,|:|?| -) (which|which one|who|what) {is_more}"
  - "(of|between|out of) {rows}(,|) (which|which one|who) {is_more}"
  - "which of {rows} {is_more}"
  - "is ({row}|{row}|it|that one) {degree} than {row}"
  - "is {either} {degree}"
is_degree: ["is {x}", "is {x}", "(is the|would be|works out|comes out) {x}"]
has_degree: ["(has|has|has got|offers|gives) {x}"]
compare_extreme: ["(which|who) of {rows} (is|has) (the |){best}", "{either}(,|:) which (is|has) (the |){best}"]
ask_of_rows:
  - "(what is|what's|what are|give me|tell me|can i have|i need|) the {columns} (of|for) {rows}"
  - "{columns} (of|for) (both |){rows}"
each_one: ["each", "each one", "each of them", "all of them", "all of those", "both", "both of them", "all three", "every one"]
ask_of_each: ["(what is|what's|what are|give me|tell me|list|show me|) the {columns} (of|for) {each_one}", "(list|show) them (with|and) their {columns}"]

# Figures over the matches. {some} is nothing, or the rows that are meant.
of_some: [" (of|for|on|across|among) (the |your |all |all the |){before}({nouns}|{nouns}|ones){after}"]
of_those: ["", "", " (of|for|across) (them|those|these|all of them)", " (here|overall)"]
average:
  - "(what is|what's|whats|tell me|give me|do you know|) (the|your|their) (average|average|mean|typical|usual|normal) [{m}]{some}"
  - "(average|avg|typical|mean) [{m}]{some}"
  - "(what is|what's|) (the |)[{m}]{some} (on average|typically|usually|as a rule)"
  - "(on average|typically|generally)(,|) what('s| is) the [{m}]{some}"
on_average: ["{x} (on average|on average|typically|usually)", "on average(,|) {x}"]
range:
  - "(what is|what's|whats|tell me|give me|) (the|your|their) [{m}] (range|range|spread){some}"
  - "(what is|what's|whats|tell me|) the (range|range|spread|span) (of|in) [({ms}|{m})]{some}"
  - "(what do|how do|how much do|where do) (the |your |)[{ms}]{some} (range|vary|range from and to|run from and to|go from and to|start and end)"
  - "(what are|what's|give me|) the (lowest and highest|highest and lowest|min and max|minimum and maximum|top and bottom) [({ms}|{m})]{some}"
  - "[{m}] range{some}"
total:
  - "(what is|what's|whats|tell me|give me|) (the|their) (total|total|combined|overall) [{m}]{some}"
  - "(add up|sum|sum up|total up|what's the sum of) (the|their|all the) [({ms}|{m})]{some}"
  - "(total|combined) [{m}]{some}"
  - "how (much|many) [({m}|{ms})]{some} (in total|altogether|all together|combined|in all|between them)"
in_total: ["{x} (in total|altogether|all together|combined|added up)"]

top_number: ["[(2|3|3|4|5|10|two|three|three|four|five)]"]
top_lead: ["", "", "(show me|give me|list|what are|which are|i want|can i see|just|only|name) "]
top:
  - "{top_lead}(the|the|your|) {number} {best}( ones| {nouns}| options||)"
  - "{top_lead}(the|your|) {best} {number}( {nouns}||)"
  - "{top_lead}(the|your|) top {number} {best}( ones| {nouns}||)"
  - "{top_lead}(the|) {number} ({nouns} |ones |)with the {best}"
top_of: ["{top_lead}(the|your|) {number} {best} {x}"]
top_things: ["{before}({nouns}|ones){after}"]
top_by: ["{top_lead}(the|your|) top {number}( {nouns}|) (by|for|on) [{m}]"]
top_plain: ["{top_lead}(the|your|) top {number}( {nouns}| matches| options| picks||)", "(show me|give me|list|suggest) {number} (options|{nouns}|of them|to choose from)"]

explain:
  - "why (that one|this one|that one|that {noun}|this {noun}|that choice|them|him|her)"
  - "(why|how come|what made) (did |do |would ||)you (pick|choose|suggest|recommend|offer|show me|go for|land on) (that one|this one|that|this|it|that {noun})"
  - "(why is|why's|how is|what makes) (that|this|it|that one|this one) (the best|a match|a good (fit|choice|match)|right for (me|us)|your (pick|suggestion)|first|the one)"
  - "(why|how come) (did |has |)(that one|this one|that|it) (come up|came up|come first)"
  - "how did you (choose|pick|decide on|arrive at|come up with) (that|that one|it|this)"
  - "(any|is there a|what's the|what's your) reason (for|behind) (that one|this one|that (choice|pick|suggestion))"
  - "(explain|justify) (your|that) (choice|pick|suggestion)"
recap:
  - "what (have i|did i) (asked for|ask for|told you|tell you|said|say i wanted|given you|specified|picked)( so far| again| up to now||)"
  - "what (am i|are we|was i) (looking for|searching for|filtering (on|by))( again| now| at the moment||)"
  - "(what|which) (filters|criteria|requirements|conditions|preferences) (are (on|set)|do you have|have i (set|got|given)|are you using|did i give)"
  - "(what are|what were|remind me of|read back|go over|repeat|list|show me|summarise) my (filters|criteria|requirements|search|choices|preferences|answers)( so far| again||)"
  - "(remind me|tell me again|read back|go over|run through|sum up) what (i asked for|i've (asked for|said|told you)|i wanted|i'm looking for|we have so far|you have so far)"
  - "what (do you have|have you got|have we got|have you noted)( down|) so far"
  - "(can you |can i have a |quick ||)(recap|summary)( so far||)"
