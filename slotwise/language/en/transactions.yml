# How people fill a basket, and speak of what they have booked or ordered. The notation is that of
# training_messages.yml.
#
#   {lines} one or more of {line}     {item} a row's name with its variant, {items} its plural
#   {number} a quantity     {gone} a row that is to come out

quantity: ["[(1|2|2|2|3|3|4|5|6|10|12|20|one|one|two|two|three|three|four|five|six|ten|twelve|a couple|a dozen|half a dozen)]"]
line_counted:
  - "{number} {items}"
  - "{number} {items}"
  - "{number} {item}"
  - "{number} of the {items}"
  - "{number}( x|x) {item}"
  - "(the |){item} (x|x |times ){number}"
  - "{number} (pairs|packs|boxes|bottles|bags) of (the |){items}"
line_single: ["(a|a|an|the|the|) {item}"]
line_more: ["another {item}", "{number} more {items}", "another {number} {items}", "(a|an) extra {item}"]
it_alone: ["(it|it|that|that one|this one|this|those){variant}"]
line_of_it: ["{it_alone}", "{number} of (those|them|these|that|that one){variant}"]
line_of_variant: ["{number}{variant}"]
variant_after: [" (in|in|in a|in the) {v}", "( in|,|) {m} {v}", "(,|) {v}"]
join_lines: [" and ", " and ", " and ", ", ", ", and ", " plus ", " & ", ", also "]
basket_word: ["(my|the) (basket|basket|cart|order|bag|list)"]
add:
  - "(add|add|please add|can you add|could you add|also add|and add|throw in|pop in|i'd like to add) {lines}"
  - "(add|can you add|please add) {lines} to {basket_word}"
  - "(put|pop|stick|chuck) {lines} in( {basket_word}|)"
  - "(and|also|plus|oh and|i'll also (have|take)|i also (need|want)) {lines}( too| as well||)"
  - "{lines} (too|as well)"
add_it: ["(i'll|i will|we'll|i think i'll|ok i'll) (take|have|buy|get) {x}", "(i want|i'd like) to buy {x}"]
add_more: ["(add|and|i'll have|give me|can i (have|get)|i need|) {x}", "(add|i'll have|give me|) ({number} more|another {number})( of (those|them)|)"]
set_quantity:
  - "(i'll (take|have|get)|i'd like|i want|i need|we need|can i (get|have)|give me|get me|send me|i'll buy|i want to buy|i'd like to (buy|order)) {lines}"
  - "{lines}"
change_line:
  - "(make|change|actually make|can you make|better make) (it|that) (to |){number}( {items}| {items}||)"
  - "(make|change|set|update|put) the {items} (to |to |up to |down to |){number}"
  - "(i only (want|need)|i meant|just|only|actually just|it should be) {number} {items}"
  - "(i'll (take|have)|i'd like|i want|give me|just|can i (get|have)) {number}( of (those|them|these)|)"
  - "change the (quantity|number|amount)( of {items}|) to {number}"
remove:
  - "(remove|remove|delete|drop|take out|take off|scrap|lose|get rid of|cancel|please remove|can you remove) {gone}"
  - "(remove|delete|drop|take) {gone} (from|off|out of) {basket_word}"
  - "(take|leave|can you take) {gone} (out|off|back out)"
  - "(i|we) (don't (want|need)|no longer (want|need)|won't need) {gone} (any more|anymore|after all)"
gone: ["(the|the|the|) {item}", "the {items}", "{number} (of the |){items}"]
gone_unnamed: ["(it|that|that one|those|them)", "{number}( of (those|them)|)"]
swap: ["(swap|replace|change|switch) the {gone} (for|with) {lines}", "(remove|drop|take out) the {gone}(,| and|, and) add {lines}", "add {lines}(,| and| but) (remove|drop|take out) the {gone}"]
basket:
  - "what('s| is| have i got| do i have| did i put) in {basket_word}( now| so far||)"
  - "(show|show me|view|see|can i see|check|read back|open) (my|the) (basket|cart)"
  - "(what's|what is|how much is) (the total|my total|my basket|the cart|all that|that altogether|it all)( now| so far||)"
  - "what (does (that|it all|my basket) come to|have i (added|put in)( so far|)|do i owe|am i buying)"
  - "(my |)(basket|cart)"
no_more_lines: ["(no|nope|no thanks)(,|) {finished}"]
checkout:
  - "(i'd like to |i want to |let's |can i |i'm ready to |ready to |go to |proceed to ||)(check out|checkout|pay|pay now)"
  - "(that's (all|it|everything)|i'm done|done)(,|.) (check out|checkout|place the order|order it|let me pay)"
  - "(place|complete|finish|submit|send|put through) (my|the) order"

# {mine} is the user's own booking or order, perhaps with its reference, and {kind} what it is called.
mine: ["my {kind}", "my {kind}", "my {kind}", "(our|the) {kind}", "my (last|latest|recent|next|existing|upcoming) {kind}", "the {kind} i (made|have|placed)( yesterday| last week| earlier||)"]
mine_by_code: ["(my |my |the ||){kind} (number |no. |ref |reference ||||){x}", "(my |){kind} {x}", "{x}", "my {kind}(,|) (ref|reference|number|it's|the reference is) {x}"]
with_proof: ["(, |. | |, and | and ){x}"]
errand_see:
  - "(show me|show|check|look up|find|can you (check|find|look up|confirm)|i want to (see|check)|can i (see|check)|pull up|view|remind me of) {mine}"
  - "(when|what time|what day|where|who) is {mine}( again||)"
  - "(what are the details of|details (of|for)|tell me about|i'm asking about|i (forgot|can't remember) when it is,) {mine}"
  - "(is|has) {mine} (still on|confirmed|gone through|booked|still there)"
  - "(do i have|have i got|did i make) (a|an|any) {kind}( with you| booked| already| coming up||)"
  - "(what|which) {kind}s (do i have|have i (got|made|booked))"
  - "(when am i|am i still|what have i|what did i) (booked|booked in|book|due in)"
  - "(my {kind}s|show my {kind}s)"
errand_change:
  - "{wish_to_do}(change|change|move|move|reschedule|rearrange|amend|modify|update|postpone|rebook|shift|push back|bring forward) {mine}{changes}"
  - "{wish_to_do}(change|change|move|reschedule|switch) {mine}{changes}"
  - "{wish_to_do}(make a change to|change the (time|day|date|details) (of|on)) {mine}{changes}"
  - "(i can't make|something has come up with|i have|i've got) {mine}(,|.| and) (can (i|we|you)|i need to) (move|change|reschedule) it{changes}"
  - "(can|could) {mine} be (moved|changed|rescheduled){changes}"
  - "{wish_to_do}(reschedule|rearrange|move it){changes}"
errand_cancel:
  - "{wish_to_do}(cancel|cancel|cancel|call off|delete|drop|scrap|remove) {mine}"
  - "(i|we) (can't (make it|come)|won't be (coming|able to come)|am ill|have to go away|no longer need it)(,|.| so) (please |)cancel {mine}"
  - "(i|we) (no longer (need|want)|don't need|won't be needing|won't be coming to) {mine}( any more||)"
  - "{mine} (needs|has) (cancelling|to be cancelled)"
wish_to_do: ["", "", "(please|can you|could you|can i|can we|is it possible to) ", "(i need to|i want to|i'd like to|i have to|we need to|i'll have to) "]
changed_to: [" (to|to|to|for|until) {x}"]
track:
  - "(where is|where's|wheres|where is|what happened to|what's happening with|any (news|update) on|track|check|check on|look up|show me|find|i'm asking about|i'm still waiting for) {mine}"
  - "(can you|could you|can i|i'd like to|i want to) (track|check|check on|see|look up|find) {mine}"
  - "(has|did) {mine} (shipped|ship|been sent|gone out|go through|been processed|left)( yet|)"
  - "when (will|does|is) {mine} (arrive|come|get here|due|be ready)"
  - "{mine} (hasn't (arrived|come|turned up)|is late|never came)"
  - "(show me|list|show|what are|can i see|) my {kind}s"
track_column: ["(what is|what's|tell me|can i (have|check)|) the {columns} (of|on|for) {mine}", "{kind} {columns}"]

same_answer: ["(the |use the |keep it the |it's the ||)[same]( one| again| as before| as last time| as the (last|first|other) one|||)"]
again: ["(another|one more|a second|and another)( one| {thing}| {thing})", "(book|i'd like|can i have|i need) another( one| {thing})"]
same_detail: ["(for|on|at|with|under|to|using||) (the |the |)same [{m}]"]
