# Answers to a confirmation that agree only with a correction, addition, condition, question or request, for any task. Model-written and model-labelled.

# A yes with a correction
- move: confirm
  other: |
    yes but make it friday
    yeah but change the time
    ok but it's 3 not 2
    yes except the surname has two Ls
    sure, just switch it to the morning
    yep although the date should be the 14th
    correct, only my number ends in 42
    go ahead but use my work email
    yes make it 6 instead
    ok change the name to Harriet
    yeah actually tuesday
    fine but the postcode is wrong
    Yes, however the address needs amending.
    sounds good, swap it for the larger one though
    perfect just move it an hour later
    yes pls but in blue
    ok do it for next week instead
    yup but its Jon without the h
    right, but i meant pm
    great, oh and it's flat 2 not flat 12
    alright but knock one off
    yes sorry i meant the other branch
    confirm with the quantity as 4
    go for it, only put it in my wife's name
    ya but date is wrong pls correct
    ok but not that one, the cheaper one
    yes kindly change the timing to evening
    is ok but my name write with K
    yeah nah make it thursday arvo
    sure thing, small fix: Street not Road
    yes!! wait its the 21st not the 12th
    do it but earlier
    please proceed, substituting the standard option for the premium
    okay and correct the spelling while you're at it
    yep just drop the last item
    looks good bar the typo in my email
    yes tho i gave u my old address
    thats right oh no its supposed to be june
    ok go on but half past rather than quarter past
    yess but 2 of them
    k but diff day
    yeah scrap the second one and keep the first
    y but chnage the number
    all fine, let's say 10 rather than 9
    absolutely, with one tweak to the date
    good, now make it a medium
    yes to be clear i want the small not the large
    agreed, save that the start should be Monday
    ok cool bump it up to three
    yes take my middle name off
    👍 but saturday
    ✅ just fix the phone number
    sure use the other card
    yeah push it back a week
    okey but is for my mother not for me
    yes it's Mrs not Mr
    lovely, bring it forward to 11 though
    yes please prepone it by one day
    fine whatever just make it the black one
    correct apart from it being collection rather than delivery
    make it 7 and then yes
    change the day to wednesday and go ahead
    fix my name first then ok
    its 15 not 50 but otherwise yes
    swap to the red and we're good
    different email, then confirm
    should be Okafor with an f, apart from that go for it
    move it to noon and you've got a deal
    actually two, yes
    the later one please, yes
    With the date altered to the 3rd, I am happy to proceed.
    wrong house number but yeah
    one less and its perfect
    put sunday instead ok go
    remove the extra and send it
    once you've corrected the town, fine
    not morning, evening, rest ok proceed
    i'd prefer the ground floor one but yes
    just needs .co.uk instead of .com then yep
    sorry, 4 people now, otherwise do it

# A yes followed by a bare different value
- move: confirm
  other: |
    yes 8pm
    ok friday
    yep 5
    yeah tomorrow at 9
    sure, 3
    ok 10:30
    yes the 19th
    yup saturday morning
    okay two
    yes large
    ok in green
    right, 4pm
    fine, monday
    yes for 6
    k 7.15
    ya next thursday
    correct 12 march
    yes Manchester
    ok under Patel
    yeah x3
    go ahead 11am
    yes please, size 10
    sure the silver one
    ok half six
    y 2
    yep noon
    alright sunday then
    yes 14 Larch Close
    ok sam@example.com
    yes 07700 900412
    confirm 9am
    great, wednesday
    perfect 4 adults
    yeah 2 nights
    ok £40
    yes XL
    sounds good 5ish
    do it, 22nd
    okay express
    yes by card
    👍 6pm
    yes. Tuesday.
    ok 03/11
    yeh 8 oclock
    sure thing, a dozen
    yes sir 5 pieces
    ok weds 2pm
    yes, Delgado
    8pm yes
    friday ok
    5 yep
    the 30th, go ahead
    navy please yes
    1pm is fine
    thursday works
    yes at quarter to four
    ok the downtown one
    yea 45 mins
    cool, august
    yes three of those on the 8th

# A yes with an addition or further request
- move: confirm
  other: |
    yes and add another one
    ok also put my husband on it
    yeah and email me a copy
    sure, plus gift wrap
    yes please and text me a reminder
    go ahead and do the same for next week
    yep add a note that i use a wheelchair
    ok and use my discount code SPRING10
    yes also i need an invoice
    correct, and please update my phone number too
    fine, and have someone ring me
    yes with insurance
    do it and then show me what else you've got
    great, one more for my sister as well
    yes but add a child
    ok but send the confirmation to my other address
    Yes. Please also mark it as urgent.
    yeah chuck in a spare too
    confirm and sign me up for the newsletter
    yes and take me off your mailing list
    sure and tell them to use the side door
    okay put down that i might be ten minutes late
    yes kindly share the GST bill also
    yes and i want also the second thing
    yup n make it recurring
    perfect now i need to sort another one
    alright, apply my points to it
    yes don't forget the voucher
    please do, and copy in my assistant
    ok send me directions as well
    yes but no phone calls, email only
    go for it and upgrade me while you're there
    thats right, oh and we're bringing a dog
    yeah also cancel my old one
    yes, split the payment in two
    ok next i want to change my password
    sounds good, stick my company name on it
    yes and the same again in white
    yep, request the same person as last time
    👍 and a receipt pls
    yes but leave the price off the paperwork
    good, include my alternate number too
    ok plus one
    yes +2 kids
    sure but let me know by whatsapp
    add parking and yes
    throw in the warranty then go ahead
    i need it in writing too, but yes
    one more thing, put my reference on it, then confirm
    also a second one for friday, yes to this
    note that i'm hard of hearing and go ahead
    send me the terms first then ok
    tell me the total and then do it
    before you do, add my loyalty number
    yes but first show me the other options
    ok read it back once more then send
    yeah and get a manager to call me about last time
    yes please waive the fee
    right, and keep my details for next time
    yes and delete my card afterwards

# A conditional yes
- move: confirm
  other: |
    yes if it's free
    only if i can change it later
    ok as long as there's no fee
    sure, assuming it's refundable
    yes provided it's done by friday
    go ahead if the price hasn't changed
    yeah so long as nobody rings me
    fine unless it costs extra
    yes on condition that I get written confirmation
    ok if thats the cheapest
    do it only if you have it in stock
    yep assuming that includes tax
    yes but only if i can pay on the day
    alright providing there's parking
    if there's nothing earlier then yes
    as long as it's under 50, go for it
    assuming no deposit, ok
    if it can be undone, sure
    unless you've got something better, yes
    provided my discount applies please proceed
    Subject to there being no further charges, I agree.
    yes if
    ok only with free delivery
    yeah if u can guarantee it
    yes so long as my data isn't shared
    confirm if and only if it's the same as last time
    go on then, but not if it means waiting weeks
    if my voucher works yes otherwise no
    yes in case it is no extra cost, else leave
    ok if is possible pay cash
    sure if you knock 10% off
    deal, if you match the other shop's price
    i'll say yes when you tell me it's covered
    yes depending on the cost
    depends whether it's wheelchair accessible
    that depends on how long it takes
    happy to, as long as i don't need an account
    yep if it's not raining that day
    okay presuming someone will be there to meet me
    yes contingent on a full refund being available
    fine but only this once and only at that price
    if you're sure it won't charge me twice go ahead
    y if no card needed
    ok aslong as its quick
    yes asuming its the new version
    no fee? then yes
    do it if you can do it today, if not don't
    sure provided that kids are allowed
    yes with the proviso that I can swap it
    green light if it comes with a guarantee
    👍 if it's the same price
    yeah long as i get a reminder
    ok on the understanding that nothing is taken until then
    should it be within my allowance, then please go ahead
    only if
    promise me there's no contract and it's a yes
    yes unless there's a morning one
    go ahead, that is if my old one stays valid
    alright but only when the refund has cleared
    if that's local time then correct
    yes if that price is for both
    sweet as, so long as it's not a hassle to move
    ok sir but only if original bill is provided
    you can proceed once you've checked it's compatible
    yes, barring any hidden extras
    i agree only in case the manager approves the discount
    sure as long as it isn't the same guy as before
    if it's in dollars yes
    yes whenever the sale price kicks in, not before
    keep it below a hundred and ok

# A yes with a question
- move: confirm
  other: |
    yes how much is it
    ok but what's the total?
    yeah when will i hear back
    sure, do i pay now?
    yes, can i change it afterwards?
    yep is there parking
    go ahead, will i get an email?
    ok how long does it take
    correct. What do I need to bring?
    yes but is it refundable
    fine, who do i ask for
    sounds good, where exactly are you
    yes and do you take amex
    alright what happens next
    perfect, is VAT included?
    yes pls can u text me the details
    ok but why so expensive
    yeah could we do it earlier though?
    Yes, and might I ask whether a deposit is required?
    yup any discount for students
    okay do i need id
    great can my friend come too
    yes what is the procedure after this
    yes is possible to pay later?
    k whats the ref
    sure but what if i'm late
    do it. also are you open sundays?
    thats right, does it come with a warranty
    ok wait how much was it again
    yes hang on is that am or pm
    yeah but did you get my note
    confirm, and which card are you charging
    yes? and how do i pay
    👍 how will i know it worked
    looks good is that the final price
    right and can someone else go in my place
    yes have you got my new number
    ok is that per person
    yea u sure theres nothing cheaper
    good, anything else you need from me?
    how much is it? yes anyway
    will there be a fee? otherwise fine
    is it instant, ok go
    can i get a receipt, and yes
    what time do you close btw yes thats right
    quick q before i say yes, is it transferable
    do you deliver to Leeds? if so yep
    which entrance do i use? details are correct
    one question, does it renew automatically, apart from that ok
    could you make it sooner? if not that's fine go ahead

# Partial agreement
- move: confirm
  other: |
    all good except the name
    the day is right
    time's fine, date isn't
    everything but the address
    the first part is correct
    name yes, number no
    right day wrong time
    mostly, the email's off
    nearly, just the quantity
    almost! the surname needs fixing
    yes to the first, no to the second
    half right, i wanted two
    close, but it's the 16th
    only the date is correct
    ok apart from the colour
    fine other than the price
    The address is accurate; the telephone number is not.
    you got the name right at least
    correct up to the bit about the time
    yes for me, not for my partner
    the item's right but the size is wrong
    all ok besides the last line
    good except for one thing, the month
    rest is fine only spelling is mistake
    all correct less the hour
    keep the day, lose the rest
    happy with the time, not the location
    top two lines ok
    yes on the date, need a different slot
    right person wrong phone
    i agree with everything aside from the fee
    that's one of them, where's the other
    just do the first one
    the number's ok
    spot on minus the postcode
    so close. it's Ann not Anna
    part of it, you missed the second item
    date ✅ time ❌
    yep for the what, nope for the when
    street is right, house number should be 9

# A value just read back, without a go-ahead
- move: confirm
  other: |
    {same}
    {same}?
    {same}??
    {same} {same}
    {same}, {same}?
    yes but not {same}
    is {same} the earliest
    {same} is right, the rest isn't
    why {same}
    wait, {same}? i asked for something else
    who said {same}
    ok but change {same}
    anything other than {same}?
    yes except {same}
    all good apart from {same}
    {same} is fine but the name is wrong
    {same} yes, the date no
    only {same} is correct
    keep {same} and change the rest
    instead of {same} put friday
    not {same}, 6pm
    yeah swap {same} for the other one
    ok {same} but for 3 people
    yes {same} and also saturday
    {same} if it's free
    yes {same} as long as there's no charge
    only if {same} is guaranteed
    sure, assuming {same} is still available
    is {same} the only option
    how much is it with {same}
    does it have to be {same}
    can i change {same} later
    what do you mean by {same}
    where did you get {same} from
    did i say {same}?
    you said {same} right? what about the rest
    yes {same} is right but how do i pay
    {same} works, can you add one more
    {same} ok, email wrong
    correct on {same}, incorrect on the address
    i'd like something different from {same}
    take {same} off and go ahead
    yep but {same} should be 4
    {same} was for my other order
    what's the alternative to {same}
    is {same} definitely confirmed if i say yes
    if i pick {same} can i still cancel
    {same} or the one after, which is cheaper
    ok so {same}, and what's the total
    {same} plus another
    yes to {same}, no to the extra
    {same} at {same}? is there nothing else
    {same} is ok but {same} isn't
    change {same} to monday pls
    oh great, {same}, exactly what i didn't ask for
    {same}, seriously?
    lol {same}? where's the option i picked
    I note that you have put {same}. Could that be amended?
    kindly replace {same} with the previous one
    {same} is not good for me, have other?
    {same} 🤨 why that
    got anything close to {same} but cheaper
    sure {same} but under my husband's name
    yes {same} tomorrow instead
    ok {same} 9am
    fine with {same} unless something better opens up
    does {same} include everything
    spell {same} back to me
    repeat the bit after {same}
    go ahead with everything bar {same}
    leave {same} as is, fix the phone number
    {same} is the old one, i gave you a new one
    yeah about {same}, can we move that
    re {same}: is that flexible
    what happens if {same} falls through
    my wife says {same} is wrong and it should be the 5th
    i typed {same} by mistake, it's 12
    {same} is what i wanted originally but now i need thursday
    would {same} cost more
    remove {same}
    undo {same}
    yes please, though could {same} be changed
    {same} twice please
    double check {same} for me
    is that {same} as in the one on your website
    yup {same}, and send me a reminder
    {same} is correct. Is a deposit needed?
    {same} good, other thing bad
    the {same} part is right
    you've got {same} right at least
    everything after {same} needs redoing
    yes if you can really do {same}
    ok but is {same} the best you can do
    hang on why does it say {same}
    was {same} my choice or yours
    can u do better than {same}
    {same} and what else
    just {same}? i asked for two things
    {same} again? i told you to change it
    drop {same}, use what i said first
    alright {same} provided i get the discount
    how popular is {same}
    would you recommend {same}
    compare {same} with the next one
    thanks, but {same} needs to be updated
    yes everything but {same} pls
    no to {same}, yes to sunday
    put {same} as a backup and find me another
    is there a typo in {same}
    {same} for now but can i switch
    yeah {same} was a guess, the real one is 27
    {same} sounds right, whats the cancellation policy
    y is it {same}
    confirm {same} only, not the other
    {same}... and the price?
    so it's {same} no matter what?
    show me more like {same}
    please explain {same}
    right, {same}, but you've left out my note
    ok not {same} though

# A warm or long yes with the catch buried in it
- move: confirm
  other: |
    Yes, that's all perfect, thank you so much for your help. Oh, and it should be the 18th.
    brilliant, go ahead, you've been great, just make it half an hour later
    yes yes yes finally!! but in the other colour
    Lovely, thank you. My daughter will be coming too, so please add her.
    all correct and please do proceed, noting that my surname is hyphenated
    yep that's the one, been meaning to do this for ages, can you make it two actually
    ok great thanks so much oh i forgot to say i need it by thursday
    That is quite right. I trust there will be no charge for this?
    go for it mate, no dramas, long as it's sorted before the long weekend
    yes sir everything is perfect only one small change is there in the pincode
    thank you very much is all good, only the hour i want more late
    absolutely, 100%, do it, with the student rate obviously
    yeah that's fine i'm at work till five though so it has to be after that
    sounds perfect. i've just noticed the email has gmial in it
    yes please go ahead and thanks again, ps the number i gave is my old one
    confirmed, looking forward to it, is there somewhere to lock a bike
    sure. we're now six by the way
    ok do it. not on the credit card though
    yes that's right my husband says make it the week after
    great stuff, send it to my office rather than home
    I confirm the above, with the exception of the final item.
    please go ahead at the price you quoted me last week, not this one
    yes exactly that, just without the subscription
    perfect perfect, and the name is actually Dr Amin
    okay let's do it, i'm assuming i can get my money back if it's no good
    yeah go on then, you've twisted my arm, throw in free postage though
    Happy with that. Before you finalise it, would you remove my landline?
    love it 😍 can it be a day sooner
    yes 🙏 only please not before 10
    correct correct, and one more same like this for my brother
    that'll do nicely, bar the start date, which wants to be the 1st
    yes i've checked with my wife and she says sunday's better
    ok i looked at my diary and it needs to be the 9th
    right yes sorry was on the phone, change it to 2 and send
    yes go ahead no wait make it four
    yep all good oh hang on thats the wrong email use the other
    do it do it do it, wait, is shipping extra
    fine by me, my only ask is that it's a female member of staff
    yes that is what i said but i was wrong, it's 58
    It's a yes, so long as you can assure me the price is fixed for the year.

# A yes and a catch run together
- move: confirm
  other: |
    yes but cheaper
    ok but sooner
    yeah but bigger
    sure but online
    yes different address
    ok other card
    yep new number tho
    yes no extras
    ok without the add on
    yes minus one
    yeah next one along
    okay later time
    yes wrong name though
    ok price?
    yes when
    sure where
    yep cost?
    ok why
    yes and another
    fine but quieter
    ok twice
    yes both instead
    yeah the other
    yes weekly not monthly
    ok cash only
    yes not tomorrow the day after
    ok now change it
    yes edit name
    correct the date
    correct my email please
    confirm the total first
    go ahead and change the day
    please do it for monday
    yes to a different time
    right time is 6
    ok so make that eight
    yes i want to change it
    yeah i need to fix something in there
    sure add 1
    good but need invoice
    yes bt 4 2moro
    ok bt hw much
    yh but nt that day
    ys chnge to 5pm
    okk and one for frnd also
    yeahbut its the 7th
    yes,friday
    ok.3pm.
    YES BUT THE NAME IS WRONG
    OK AND SEND RECEIPT
    yes (if refundable)
    ok - 2 not 1
    yes; also, what's the returns window
    yep *thursday
    yes 20th*
    sure w/ the discount
    ok w/o insurance
    yes @ 4
    yeah & a spare
    oui but the other date
    haan but evening slot
    aye but no the morra, make it friday
    ja ok but with other name
    si pero at 5
    yes unless it's nonrefundable
    ok if in stock
    sure if cheap
    yes pending a price check from you
    alright except sundays
    yes from the 2nd onwards
    ok until june only
    yep just the one though not both
    yes round it up to ten
    fine, halve it
    ok anything after 3
    yes somewhere closer
    yeah in my maiden name
    okay for my son instead
    yes via post
    sure, top floor

# Other turns of phrase for a catch
- move: confirm
  other: |
    that would be right if it said april
    it'd be perfect an hour earlier
    i'm fine with it being any day but that one
    no objection, other than wanting it delivered
    can't see anything wrong besides my first name
    yes is my answer once the fee comes off
    the sooner the better so yes if there's really nothing today
    i'll take it, on one condition: no marketing emails
    consider it agreed the moment you add the second person
    you can go ahead after telling me who gets my details
    give me the same price as my neighbour and we're on
    so long as you don't need it paid upfront i'm in
    supposing it's the same one i saw in the window, yes
    in the event that it's waterproof, please proceed
    i'm good with that whereas my partner needs a later one
    mind you it ought to say Junior, but yes
    yes, that said, i'd rather the 12th
    ok, then again, is the premium one much more
    sure, having said that could you check for a weekend one
    agreed in part. the amount needs revisiting
    two out of three are right
    the second half is all correct
    yes as regards the name; the rest wants changing
    date's good. time's good. place isn't
    my bit's right, hers is spelt wrong
    that's correct for the first visit, the second should be different
    everything's there but in the wrong order
    you've swapped the day and month, otherwise ok
    first and last name are back to front but yeah
    ok although i thought it was going to be 25
    yes though i was told there'd be no booking fee
    right but you've not mentioned the voucher
    yeah i don't see my discount on there
    fine, i expected it to include setup though
    yes and it's for two right?
    ok that's with the extended cover yeah?
    go ahead, it is free isn't it
    yep that's the high street one not the retail park, correct?
    sure, you did put the new address didn't you
    yes and i won't be charged today will i
    ok just so i know, how do i reach you if it goes wrong
    yes i was wondering whether you do a senior rate
    alright, curious if there's a cheaper way to do it
    yeah let me know what the total comes to first
    ok i'd like to see the breakdown beforehand
    yes please, and i'd be grateful for a paper copy
    that's fine, it would help to have a call the day before
    sure, any chance of a freebie
    yes mind adding my apartment buzzer code
    go ahead, and while i have you, my last one never arrived
    ok done, next can you look up my points
    yes to this and no to the newsletter, take me off it
    correct, now the same for my colleague Anita
    yes book it and then move it to the 6th
    okay replace my existing one with this
    yes but schedule it to go out on the first of the month
    yep and cancel it automatically if the price goes up
    i accept the date and dispute the charge
    ok to everything you said before, this last bit should be 30
    yeah the original way, not how you've just put it
    yes what i said, which was nine, not what you wrote
    sure, but is that really the only size
    please confirm it for the following day
    proceed with half the quantity
    submit it under the business account
    send it, to the new place i mean
    that's right for now but bump me up if something earlier appears
    yes, one caveat, i can't do stairs
    ok small thing, there's no e on the end
    yes. well, 5:30 really
