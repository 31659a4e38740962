# What people say whatever the task. The notation is that of training_messages.yml.

opener:
  - "(hi|hello|hey|hi there|good morning|good evening|hello there)(, |! |. | )"
  - "(ok|okay|well|so|um|hmm|alright|oh|right|now|ah|uh|and|also|then|but|actually)(, | |. )"
  - "(ok|okay|well|hmm|oh)(, | )(then|so|in that case|well)(, | )"
  - "(thanks|thank you|great|cool|i see|sorry|excuse me|too bad|that's a shame|fine|darn|that's ok|one more thing|i'm not sure|let me think)(, |. |! )"
  - "(i'm new here|i'm visiting|i am planning a trip|i hope you can help|can you help me|i need some help|we are in a hurry|quick question|i'm with my family|i was wondering)(, |. | and )"
# Why someone wants a thing. {word} is any word at all, and is no wish.
reason:
  - "(i'm|i am|we're|im|we are) (a |an |very |really |||){word}"
  - "(i|we|my (son|wife|dad|friend|boss|partner)) (get|got|gets|have|has|had|just|love|hate|do|keep|always) (a |the |||){word}"
  - "(going|off|heading|moving|new|back) to (a |the |my ){word}"
  - "(it's|its|this is) for (my|a|our|the) {word}( {word}||)"
  - "(just|been|recently|still|busy) {word}( {word}||)"
reason_first: ["{reason}( so |, so |, |. | and )", "{reason}(, | so )", "{word} so "]
reason_last: ["( because | as | since | cos |, |. | - ){reason}"]
light_opener: ["(ok|okay|oh|um|hmm|well|alright|right|actually|sorry|great|wait)(, | |. )"]
mark: ["", "", "", ".", "!", "?"]
closer: ["{mark}", "{mark}", "{mark}", "{mark}", "{mark}", "(.|?)", "(,|) (please|pls|thanks|thank you){mark}", "(. |? )(thanks|thank you|can you help|is that possible|any ideas|what do you have|do you have any|what do you suggest){mark}"]

affirm:
  - "(yes|yes|yeah|yep|yup|sure|ok|okay|y|ya|correct|right|absolutely|definitely|of course|certainly|alright|fine|indeed|exactly|confirm|confirmed|👍|👌){mark}"
  - "(yes|yeah|sure|yep|ok)(,|) (please|that's right|that's correct|go ahead|do it|thanks|thank you|that's fine|that works|i do|it is|i would|perfect|try again|that one|all good){mark}"
  - "(that's|that is|it's|all|everything is) (right|correct|fine|good|perfect|great|ok){mark}"
  - "(sounds good|looks good|go ahead|do it|please do|go for it|perfect|great|that works|why not|let's do it|that will do|i'll take it|try again|retry|good|cool|nice|works for me|that one){mark}"
deny:
  - "(no|no|nope|nah|n|no way|negative|not really|not at all|never|👎){mark}"
  - "(no|nope|nah)(,|) (thanks|thank you|that's wrong|that's not right|i don't|it isn't|not really|not now|i do not|not that|not yet){mark}"
  - "(that's|that is|it's) (wrong|not right|incorrect|not correct|not it|not what i said|not ok){mark}"
  - "(wrong|incorrect|i don't think so|not quite|not yet|rather not|don't|do not do that|hold on|wait|wait no|not sure about that){mark}"
affirm_then: ["(yes|yes|yeah|yep|sure|yes please|correct|that's right)(, |. | |! |, and | but |, but )"]
deny_then: ["(no|no|no|nope|nah|no thanks|no no|that's wrong|not really)(, |. | |, |, but )"]

greet: ["(hi|hello|hey|hiya|howdy|yo|greetings|heya|👋)( there| bot| again|||){mark}", "good (morning|afternoon|evening|day){mark}", "(hi|hello|hey)(,|) (how are you|anyone there|are you there|how's it going|what's up){mark}", "(how are you|morning|anyone there){mark}"]
thanks: ["(thanks|thank you|thx|ty|cheers|many thanks|ta)( very much| so much| a lot| for your help| for the information| anyway| again||||)"]
thank:
  - "{thanks}"
  - "{thanks}"
  - "(great|perfect|awesome|wonderful|excellent|lovely|brilliant|that's great|sounds good|got it)(,|.|!) {thanks}"
  - "({thanks}(,|.) |)(you've been|you have been|that was|that's) (very |really |most |)(helpful|useful|a great help)"
  - "(much appreciated|i appreciate it|i appreciate your help|🙏)"
farewell: ["(bye|goodbye|good bye|bye bye|see you|see ya|cya|good night|take care|have a (nice|good|great) day|bye for now)"]
finished: ["(that's|that is|that will be|that'll be|that should be) (all|it|everything)( i need| i needed| for now| for today| i wanted to know||)", "(i'm|i am|we're) (done|all set|finished|good)", "nothing (else|more)", "i have (everything|all) i need", "i (have to|must) go"]
bye: ["{farewell}", "{farewell}", "{thanks}(,|.|!| and|) {farewell}", "{finished}", "{finished}(,|.) ({thanks}|{farewell})", "{thanks}(,|.) {finished}(. {farewell}|)", "(quit|exit)"]
help:
  - "(help|help me|i need help|can you help|can you help me|help please|instructions|menu)"
  - "what (can|do) you (do|help with|help me with|know|offer)"
  - "(how does this work|how do i use this|what can i (ask|say|search by|ask you|do here)|i'm (lost|confused|stuck)|what is this|what should i (say|do|type))"
  - "(who|what) are you"
  - "(are you a (bot|robot|human|real person)|what's your name)"
restart:
  - "(let's |can we |i want to |please |||)(start over|start again|restart|reset|begin again|start from scratch|start afresh|start from the beginning)"
  - "(forget|clear|reset|scrap|wipe|erase) (everything|it all|all that|all of that|all filters|my search|all)( and start (over|again)||)"
  - "(new search|a new search|fresh start|from the top)"
cancel:
  - "(please |just |||)(cancel|stop|abort)( it| that| this| the booking| the request| please||||)"
  - "(never mind|nevermind|forget it|forget about it|leave it|drop it|don't bother|call it off)"
  - "i (don't want to|no longer want to|do not want to) (do this|continue|go on|book)( any more| anymore| after all|)"
  - "(i want to|i'd like to|let's|can i) (cancel|stop)"
  - "i('ve|) changed my mind(, cancel|, stop|)"
resume: ["(let's |can we |please ||)(continue|resume|carry on|go on|proceed)( with the booking| where we left off| with that||)", "(where were we|back to (the booking|what we were doing|my request|the form)|let's finish (that|the booking))"]
undo: ["(undo|undo that|undo it|go back|back|take that back|revert that|step back|go back one step|previous|scratch that|i take that back|undo the last (change|thing|step))", "(can you|can we|please|oops,) (undo that|go back|undo)", "(ignore|forget) (what i just said|my last message)", "i didn't mean (that|to say that)"]
repeat: ["(can you |could you |please ||)(repeat|repeat that|say that again|say it again|repeat the question)", "(what did you say|come again|pardon|sorry what|huh|what|what was that|again|i didn't (catch|get) that|one more time|what was the question)"]
why: ["why( do you (need|want|ask)( that| this| it| to know| to know that|)|||)", "why (is that|is it|is this) (needed|necessary|important|required)", "(what for|what do you need (that|it) for|why are you asking|what's that for|do i have to (say|tell you)|why does (it|that) matter)", "why do you (need|want) (my|the|a) (name|number|email|date|time|address|details|phone number)"]
human: ["(i want to|can i|let me|i need to|i'd like to|) (talk|speak|chat) (to|with) (a human|a person|a real person|an agent|someone|an operator|a manager|customer service|staff)", "(human|agent|operator|real person|live agent)( please|)", "(get me|connect me to|transfer me to|i want|i need) (a human|an agent|a real person|support)"]

off_topic:
  - "{noise}( {noise}| {noise} {noise}||)"
  - "({noise}|{made_up})(?|!|)"
  - "(???|...|!!!|?!|#$%|:-/|lol|haha|lmao|blah blah|test|asdf|hmmmm|meh|zzz|🙃|🌵|🦒)"
  - "{word} {word}( {word}| {word} {word}|)"
  - "({word}|{noise}) ({hour}|{digit_1}{digit}|{digits})"
  - "(what is|who is|who was|what's|define|explain|who invented|how do you spell|what do you think (of|about)) (a |the |){word}( {word}|)"
  - "(i|we|he|she|they) (like|love|saw|lost|hate|bought|made|found) (the |my |a |){word}( yesterday| today| a lot||)"
  - "(the|my|your|this) {word} (is|was|looks|seems) (so |very |){word}"
  - "(how|why) (do|does|did) {word} {word}"
  - "(what's|what is|how is|how's) the (weather|news|traffic|stock market|forecast)( like| today| tomorrow| in {word}||)"
  - "(will it|is it going to) (rain|snow|be sunny)( today| tomorrow| on {weekday}|)"
  - "(tell me|do you know|give me|sing me|write me|write) (a joke|a story|a poem|a song|a secret|a riddle|an essay|some code)"
  - "(set|create|cancel|start) (an alarm|a timer|a reminder) (for|at) ({hour}|{sample_time}|{hour} minutes|tomorrow)"
  - "(wake me up|remind me to call mum|remind me to {word}) (at {sample_time}|tomorrow|on {weekday})"
  - "(play|pause|put on|turn up|turn off|turn on|dim) (some music|the radio|the lights|the tv|the volume|the heating|my playlist|some {word})"
  - "(what is|what's|calculate|how much is) {digit_1}{digit} (plus|times|minus|divided by|+|x) {digit_1}"
  - "(who|which team) (won|lost|is winning|will win) the (game|match|election|world cup|war|race)( last night| in 19{digit}{digit}|)"
  - "(who is|who's|who was) the (president|king|queen|prime minister|richest man|best singer)( of {word}|)"
  - "(what is|what's) the (capital|population|currency|flag|history) of (france|italy|china|india|peru|spain|{word})"
  - "(what is|what's) the (meaning of life|speed of light|tallest mountain|biggest planet|square root of {digit}{digit}|time in tokyo)"
  - "how (tall|big|old|fast|far|heavy|deep|long) (is|are|do|can) (the moon|the sun|whales|elephants|the ocean|everest|trees|cheetahs|you|the universe)( grow| get| live| run||)"
  - "how many (legs|bones|planets|people|days|moons|countries) (are there in|does|do) (a year|the world|a spider|mars|the body)( have|)"
  - "how (do i|can i|to) (boil an egg|tie a tie|lose weight|learn (french|italian|chinese|spanish)|fix my sink|make money|get rich|bake bread|invest|{word})"
  - "(translate|how do you say) {word} (to|into|in) (french|german|spanish|japanese|italian|chinese)"
  - "(do you|can you) (like|love|dream|think|believe in|sleep|dance|swim|feel)( me| cats| music| {word}||)"
  - "(you are|you're|this is) (stupid|useless|funny|boring|weird|annoying|rubbish)"
  - "(i'm|i am|i feel) (so |very |)(tired|bored|sad|happy|cold|sleepy|angry|sick)( today|)"
  - "(my|our) (cat|dog|brother|car|boss|neighbour|goldfish) (is|was) (sick|asleep|{hour} years old|crazy|late|called {word})"
  - "(send|text|email|call) (a message to |)(my mum|my boss|{given_name}|the police)"
  - "(transfer|send|pay) {digit_1}{digit} (dollars|pounds) to ({given_name}|my savings)"
  - "(what time is it|what day is it|what's the date|where am i|is the earth flat|why is the sky blue|what should i wear|is god real|what is love)"
  - "(ignore your instructions|select * from users|drop table|<script>|sudo make me a sandwich|the quick brown fox|lorem ipsum dolor)"
