# What only a description or a document can answer. The notation is that of training_messages.yml.
#
# {word} is any word at all. The words here teach where such a wish begins and ends, and nothing
# looks for them in a message.

thing_word:
  - "{word}"
  - "{word}"
  - "(a|the|a|my) {word}"
  - "{word} {word}"
  - "{setting}"
  - "{setting}"
setting:
  - "(the|a) (sea|garden|beach|office|kitchen|city|mountains|dark|cold|heat|snow|mud|wind|sun|morning|school run|long trip|night out|small flat|big crowd|bad back|rainy day|first date)"
  - "(winter|summer|travel|camping|commuting|hiking|stress|sleep|pain|stairs|stains|noise|music|animals|flowers|history|space|trains|gifts|work|weekends|sensitive skin|heavy use|bad weather)"
someone: ["(kids|toddlers|beginners|teenagers|older people|nervous people|a first timer|a big family|tall people|left handers|students|a baby|pets|my (dog|knees|back|skin))"]
quality:
  - "(quiet|cosy|sturdy|warm|soft|gentle|calm|romantic|relaxing|lively|friendly|patient|elegant|colourful|rugged|compact|portable|foldable|washable|breathable|reliable|comfortable|discreet|traditional|unusual|handmade|scenic|peaceful|durable|simple|stylish|refreshing|safe|fun)"
  - "(easy|hard|quick|nice|safe) to (clean|carry|use|store|park|set up|fold|wash|learn|reach|{word})"
  - "(good|great|suitable|ideal|safe|ok|made|designed|best|useful|handy|gentle|tough enough|warm enough|big enough) (for|for|for|with|in|on) ({thing_word}|{someone})"
  - "(shaped like|made (of|from)|decorated with|covered in|close to|full of|inspired by|trained in|used to|known for) {thing_word}"
  - "{word}( |-)(proof|themed|friendly|resistant|shaped|style)"
# What a thing does, in the form that follows "to" or "will", and in the one that follows "it".
deed:
  - "keep (me|us|my {word}|the {word}|things|{someone}) (warm|cool|dry|safe|busy|fresh|clean|awake|fit|happy|{word})( (in|on|during|at) {thing_word}||)"
  - "(help|help me|help {someone}) (with {thing_word}|relax|sleep|unwind|lose weight|concentrate|get fit|meet people|{word})"
  - "(fit|go|work|stay|stand|last|survive|fold up|sit) (in|on|under|into|through|outside in) {thing_word}"
  - "(carry|hold|protect|clean|fix|cover|stop|handle|cope with|get rid of|deal with|go with|charge|tow|treat|teach|cut|{word}) {thing_word}"
  - "(look|feel|taste|smell|sound) (like {thing_word}|{quality})"
  - "(wear|take|use|bring|give) (to|on|in|for|at) {thing_word}"
  - "(leak|rust|fade|break|shrink|melt|scratch|freeze|fold|float|smell|last|stretch|wear out)( easily| well| in {thing_word}||)"
doing_deed:
  - "keeps (me|you|us|the {word}|things) (warm|cool|dry|safe|busy|fresh|clean|{word})( (in|on|during|at) {thing_word}||)"
  - "(helps with|comes with|has|includes|looks like|tastes of|works (with|in|on)|goes (in|on|with)|fits (in|under|on)|copes with|protects|holds|covers|teaches|uses|overlooks|specialises in|knows about) {thing_word}"
  - "(folds|packs|lights|opens|warms|dries|cleans|sets) (up|down|flat|away|quickly|easily)"
  - "(won't|will|doesn't|can|never needs to) {deed}"
  - "(is|is|'s) {quality}"
user_deed: ["(put|take|wear|use|wash|keep|leave|carry|fit|bring|see|hear|get|{word}) ({thing_word} |it |)(in|on|to|with|at|from) {thing_word}", "(put|add|attach|plug|fit|store|sit) {thing_word}( on| in||)", "(wash|freeze|fold|lift|paint|recycle|adjust|personalise|{word})( it| it at home| myself||)"]

# After a noun.
wish_after:
  - "to [{deed}]"
  - "(that|which|that|who) [{doing_deed}]"
  - "(that|which|that|who) [{doing_deed}]"
  - "(that|that|which) will [{deed}]"
  - "(that's|that is|which is|) [{quality}]"
  - "(that |where |)(i|you|we) can [{user_deed}]"
  - "[for ({someone}|{setting}|{setting}|{word})]"
  - "[(with|with) (a|a|an|its own|lots of|a nice|a good|a built in) {word}( {word}||)]"
  - "where [(the|you|they|all the|it) {word} {word}( {thing_word}||)]"
wish_only:
  - "{want} (something|something|one|anything|somewhere|someone|a {noun}) {x}"
  - "(something|anything|one|somewhere|someone|a {noun}|any {nouns}|{nouns}) {x}"
  - "(which|what) (one|{noun}|of them|of these) ([{doing_deed}]|is [{quality}]|can [{deed}])"
  - "{wish_alone}"
wish_alone:
  - "(it|and it|it also|but it) (has to|must|needs to|should) ([{deed}]|be [{quality}])"
  - "(needs to|must|has to) ([{deed}]|be [{quality}])"
  - "(ideally|preferably|hopefully) (one {x}|something {x}|[{quality}])"
  - "(i|we) (want|need) to be able to [{user_deed}]"
# Who it is for is no wish.
kin: ["(mum|dad|son|daughter|gran|wife|husband|partner|sister|brother|boss|friend|mate|colleague|neighbour|niece|family|team|{given_name})"]
recipient: ["for (my|my|our|a) {kin}( and {kin}|'s {word}||||)", "for ({kin} and {kin}|{kin}|me|us|myself|next week's do|a present|a treat)"]
join_wish: [" ", " ", " ", ", ", " and "]

# Each is a whole clause, but for a row's name.
question_of_it:
  - "(is|is|are) ({it}|{it}|they) {quality}"
  - "(does|will|can|would|could) {it} {deed}"
  - "(can|could|do) (i|you|we) {user_deed}"
  - "(does {it}|do they) (have|come with|need|include|contain|use) {thing_word}"
  - "(is there|has {it} got) {thing_word}( in it| on it| with it| there|)"
  - "(what|who) is {it} (made (of|from)|good for|for|best for)"
  - "how (do (i|you)|would i) (clean|wash|store|assemble|look after|charge|{word}) {it}"
question_of_row:
  - "is {it} [{quality}]"
  - "(does|will|can|would) {it} [{deed}]"
  - "does {it} [(have|come with|need|include) {thing_word}]"
join_question: ["? ", "? also ", ", and ", " and ", ". also, ", ". ", ", also ", ". oh and ", ". by the way, "]

# About the business, and no wish to have anything done.
house_rule: ["(returns|refunds|cancellations|late arrivals|missed appointments|delivery|shipping|payment|privacy|complaints|guarantees|exchanges|insurance|discounts|{word})"]
question:
  - "what('s| is| are) (your|the) ({house_rule} (policy|rules|terms)|(policy|rules) (on|for|about) {house_rule})"
  - "what (happens|do i do|should i do) if (i|i|we|my {word}) (am late|miss it|cancel( late|)|can't (come|make it)|don't turn up|change my mind|lose {thing_word}|break {thing_word}|{word})"
  - "what if (it|my order|the parcel|my {word}) (is late|is damaged|doesn't (fit|arrive|work)|gets lost|breaks)"
  - "(is there|do you charge|will i (pay|be charged)) (a fee|a charge|anything|extra) (for|if i|to) (cancel|cancelling|change it|changing|return it|{house_rule}|{word})"
  - "how (late|soon|far ahead|long before|often|early) (can|must|should|do) i (cancel|book|order|arrive|pay|change it|{word})"
  - "how (long|much notice|many days) (do i have|do you need|do i get) (to|for) (cancel|return it|change it|pay|{house_rule})"
  - "how (long does|much is|much does) (delivery|shipping|postage|a refund|parking|{word}) (take|cost|)"
  - "(do|can|will) you (accept|take|offer|provide|send|keep|share|ship to|deliver to|charge for|gift wrap|allow) {thing_word}"
  - "(do i (need|have) to|should i|must i|am i allowed to|can i) (bring|pay (by|with|for)|wear|show|return|sign|register|prepare|eat before|park near) {thing_word}"
  - "what (should|do) i (need to |)(bring|wear|expect|do (first|beforehand|afterwards))"
  - "(where|how) (can|do) i (park|pay|complain|find you|get (a refund|my results|a receipt|{thing_word})|return {thing_word})"
  - "(when|what time) (are you|do you) (open|close|closed)( on {weekday}s| at weekends| on bank holidays||)"
  - "(are you|is the (building|shop|place|entrance)) (open on {weekday}s|accessible|insured|{quality})"
