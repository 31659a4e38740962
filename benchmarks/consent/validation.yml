bot: ../../examples/dining
clock: 2030-05-01 12:00:00
opening:
  - '/book_table{"restaurant": "Umi", "people": 4, "day": "2030-05-02", "time": "19:00", "name": "Sam Carter"}'
clear_yes: |
  yes
  Yep
  yeah
  Yup.
  Sure
  ok
  Okay!
  y
  Aye
  YES PLEASE
  Yes, thank you.
  Go ahead
  Book it
  Please do
  Do it
  Confirm
  Confirmed, thanks
  Absolutely
  Definitely!
  Of course
  Certainly, thank you
  Perfect
  Sounds good
  That works
  Go for it
  Sure thing
  You bet
  By all means
  Affirmative
  Yes indeed
  no problem, go ahead
  No worries, book it
  No changes, please book
  Why not, let's do it!
  I don't see why not, go ahead
  Can't wait! Yes please
  No objections here, book away
  Nothing to change, go ahead
  Couldn't be better, book it
  No complaints, lock it in
  yes no need to change anything
  Not a problem, please confirm it
  No doubt, book it
  Yes, don't change a thing
  Wouldn't miss it, yes please
  nothing else to add, just book it
  No mistakes there, go ahead
  Can't argue with that. Book it
  Yes, no need to ask twice
  no probs go for it
  👍
  👍👍
  ✅
  yes 🙏
  Yes please 😊
  👌 book it
  Yesss 🎉
  perfect, go ahead ❤️
  ok 👍🏽
  Book it! 🍣
  yse
  yes pls
  yes plz
  yess
  yeh go ahed
  ys please
  book it plese
  confrim
  okk
  yes thnak you
  Lovely, yes please
  Go on then
  Brilliant, cheers
  Spot on, book it
  Yes please, ta
  That's grand, go ahead
  Smashing, please do
  Yeah go on mate
  Bang on, get it booked
  Cracking, thanks very much
  Aye, that'll do nicely
  Aye go ahead pal
  Grand so, book it
  Ah yeah, work away
  That's perfect, thanks a million
  Tidy, book it in
  Champion, go ahead
  Sound, book that
  Righto, go ahead
  Splendid, do book it
  Yes ma'am
  Yessir
  Heck yeah
  Hell yes, book it
  Awesome, let's do it
  Sounds like a plan
  You got it, go ahead
  Works for me, thanks
  Yep, we're good to go
  Sure, go right ahead
  Sweet as, book it
  Too easy, go ahead mate
  Yeah mate lock it in
  Beauty, book it thanks
  No dramas, go ahead
  Good as gold, yes
  Chur, book it bro
  Ripper, yes please
  Ja, lekker, book it
  Sharp sharp, go ahead
  Yes, kindly do the needful
  Kindly proceed with the booking
  Yes please book the same
  Ok ji, please book
  Haan yes, book it
  Can, book it lah
  Ok can, confirm
  Oya book it
  No wahala, go ahead
  Yes po, thank you
  Yes, please proceed with the reservation.
  I confirm the booking as stated.
  That is correct. Please go ahead.
  I would be grateful if you would.
  Yes, that would be most kind.
  The details are correct; please book the table.
  I am happy to confirm.
  Please reserve it, with many thanks.
  That is entirely satisfactory, please proceed.
  Yes, I should like that very much.
  Yes is correct, please book
  yes I want this reservation
  Please you book it, thank you
  Is ok for me, make the booking
  Yes all is good
  I am agree, book please
  Yes, make reserve please
  ok you can to book
  It is perfect for us, thanks you
  Yes please I confirm this table
  bet, book it
  yeah fam do it
  ya
  yas queen book it
  fo sho
  yup yup
  k book it
  aight do it
  lets gooo
  100% yes
  Yes, 4 people tomorrow at 19:00 is right
  Yep, Umi tomorrow at 7pm, book it
  Sam Carter, four people, that's right. Go ahead
  Yes, tomorrow at seven is perfect
  Table for 4 at Umi, yes please
  Yes, under Sam Carter, thanks
  7pm for four, perfect, book it
  Yes that's me, go ahead and book
  Right place, right time, right name. Book it
  19:00 tomorrow works, please confirm it
  Oh wonderful, yes please, we've been wanting to try it for ages
  That all looks right to me, so go ahead and book it, thanks
  Yes please, and thanks so much for all your help
  Great, that was easy! Book it
  Yes! Really looking forward to it
  Just checked with the others and we're all in, book it
  You're a star, yes please
  That's exactly what I wanted, go ahead
  Fantastic, yes, see you tomorrow
  Read it twice and it's all correct, please book
  Lock it in
  Make it so
  Make it happen
  Let's book it
  Book away
  Put us down for that
  Sign us up
  Count us in
  Go ahead and reserve it
  Seal the deal
  That's right
  Correct
  All correct, thanks
  Exactly right, yes
  Looks good to me
  All good
  That's the one
  That'll be great, thanks
  Fine by me
  Suits us perfectly
  yes go ahead
  yeah book it
  yep thats right
  ok book it thanks
  sure go ahead thanks
  yes thats fine
  ok do it please
  yeah thats perfect thank you
  yes all good book it
  yep sounds great
  Yes!!!
  YEP BOOK IT
  Yes yes yes
  Ohh yes please
  Yeahhh
  Yesss please!!
  OK GO AHEAD
  Yes.
  yes :)
  Yes please x
  Okey dokey
  Alrighty, book it
  Roger that, go ahead
  10-4, book it
  Green light from me
  Thumbs up from me
  That's a yes
  It's a yes from me
  Big yes
  Deal, book it
  If you would, please
  Yes, if you'd be so kind
  You shall, thank you
  Please and thank you
  I'd love that, thanks
  Yes you may
  You can go ahead and book
  Happy with that, please book
  I'll take it
  We'll take that table, thanks
  Yeah no that's perfect, book it
  No that's all correct, go ahead and book
  Don't mind if you do, yes please
  Never been more sure, book it
  Not a thing wrong with that, go ahead
  No issues, please proceed
  No need to wait, book it now
  Yes, without a doubt
  I have no corrections, please reserve it
  Can't say no to that, book it
  Great, thanks, go ahead
  Cool, book it
  Excellent, please confirm
  Super, yes
  Nice one, book it in
  Amazing, yes thanks
  Good, proceed
  Ideal, please book
  Marvellous, yes
  Wonderful, go ahead with it
  yep ty
  yes thx
  ok pls book
  ya go ahead tysm
  lgtm, book it
  yeah ofc
  def yes
  sure thing thx
  kk go ahead
  yes tnx
  Sí, yes please
  Oui, book it please
  Yes please, merci
  Perfecto, go ahead
  Yes, arigato!
  Ya man, book it
  Yes boss, go ahead
  Yes dear, thank you
  For sure, thanks bud
  Yes, thank y'all so much
  Yes, finalize it
  Please complete the booking
  Submit it please
  Go ahead and put that through
  Yes, get that booked for us
  Reserve it
  Book that one please
  Yes, just as you have it
  Book it exactly like that
  Yes, as is
  perfcet book it
  sounds godd, go ahead
  yeas please
  yep thats corect
  Yes pleaes
  sure go ahaed
  ok boook it
  yes,please book
  Yea thats grate thanks
  absolutly
  Mhm, go ahead
  Uh huh, book it
  Ah perfect, yes
  Oh go on, book it
  Right, let's get it booked
  Well that's great, please do
  Haha yes, book it
  Sorry for the slow reply, yes please book it
  Yep you nailed it, go ahead
  Yes, much appreciated, have a good day
  Yes please
  yep
  Yeah
  correct
  Perfect, thanks
  yup
  Yes, that's correct.
  sounds good
  go ahead
  Confirmed
  yes thank you
  book it
  All correct
  Yes, please go ahead and book it.
  spot on
  aye
  Great, thank you!
  YES
  exactly
  yeah thats right
  Okay, please book
  Lovely, thanks very much
  That is correct, thank you for your help.
  all good
  Yep, 4 people tomorrow at 7
  do it
  Right
  Works for me
  yes it is
  I confirm
  okey
  Yes! Can't wait 😊
  you got it
  that's fine
  Yes, is correct
  k
  yeah go for it
  Yes, Sam Carter, that's me
  sweet as, thanks
  Indeed it is
  Everything looks right, go ahead
  yea
  Grand, thanks a million
  Yes that would be wonderful, thank you so much
  lock it in
  thats it
  Yes, all the details are correct
  mhm, that's right
  perfect 👌
  Sí, correct
  yes plz book
  Good to go
  Yep yep
  Kindly proceed with the booking.
  bang on mate
  Yes, see you tomorrow!
  ok great
  corect
  That's perfect
  yes ma'am
  Yeah that works, thanks
  confirm
  Yes. Thursday at 19:00 is right.
  awesome thank you
  It is right, please make reservation
  yeh
  Yes please, and thanks for being so helpful
  100%
  ok go ahead
  Aye that's right, ta
  Yes, no changes
  yeppers
  That all looks in order, many thanks
  yes yes
  Let's do it
  Correct 👍
  yes pleaae
  Sounds great, we're looking forward to it
  Oui, merci
  Yes, table for four at Umi, perfect
  alright, book it
  thats rite
  Wonderful. Please confirm it.
  yup all good thanks
  Yes that's exactly what I wanted
  okie dokie
  Ja, that is right
  No mistakes, go ahead
  Great stuff, book away
  Yes dear, that's right, thank you
  ok thanks
  You've got it all right
  yas
  Yes, 7pm is perfect
  All is good, thank you very much
  cool, that's right
  Definitely
  Yes I confirm the reservation
  yep thats us
  Champion, cheers pet
  looks right
  Yes, I've checked it and it's all fine
  please book that
  Quite right, thank you
  yeah perfect ta
  ys
  That'll do nicely
  Yes, correct. Have a nice day!
  sure, go ahead and reserve it
  Yes everything is ok
  Nailed it
  yes thats grate thanks
  Happy with that
  Yes, under Sam Carter. Thanks!
  okay yes
  Yes, please do the needful
  yep, sorted, cheers
  That's correct, I'd like to book it
  ye
  Excellent, thank you kindly
  Yeah man, all good
  yes tomorrow 7pm 4 ppl
  Right you are
  Yes thanks x
  of course, go ahead
  It's correct
  yes,please
  Super, danke!
  Yep, looks great. Appreciate it!
  Ok for me
  That's it exactly, thanks so much
  yaaas book it 🎉
  Yes, that is the booking I would like to make.
  Fab thank you
  proceed
  Sure is
  yeah yeah that's fine
  Yes, I agree
  Nothing to change, please book
  Ok perfect see you then
  yes that's right thank you very much indeed
  Beauty, thanks mate
  Yup, that's what I asked for
  comfirmed
  Yes good
  Sounds good, y'all, thanks
  That's great, go ahead please
  Oh lovely, yes please
  yes all correct cheers
  Go for it 😀
  Yes, the name and time are both right
  Very good, please reserve
  Yep, no problem, book it
  Tidy, that's right
  Yes please! Thanks for sorting it so quickly
  its right
  Yes. Regards, Sam
  That suits us perfectly
  hell yeah
  Correct on all counts
  Yes please book the table for us
  ok 👌 thank u
  Yes, we will come tomorrow at 19h. Thank you
  Good, I confirm this
  Yes that's all fine with me, many thanks for your time
  Yeah looks good 🙂
  THATS CORRECT THANK YOU
  Yes, that matches what I had in mind
  yep crack on
  All present and correct, thank you
  Please go ahead, that's just right
  Yes, that's right.
  That's correct, thank you
  Okay, go ahead
  sure
  Perfect, thanks!
  Please book it
  That's it
  Exactly
  Spot on
  all good thanks
  Yes, thank you very much
  Great, thanks
  Lovely, thank you
  Aye, that's grand
  yeah mate, cheers
  Yes thats rigth
  Yes!!! 🎉
  👌
  You got it
  That is right
  It is, yes
  Please proceed
  Yes is correct
  Is right, thank you
  Yes, all is good for me
  It's okay for me
  Yes I am agree
  Yes please make the reservation for us
  Si, correct
  Oui, perfect, merci
  Yes, 4 people at 7pm tomorrow
  Yep, tomorrow at 7
  Yes, Thursday at 19:00 is right
  Correct, under Sam Carter
  Yes, table for four, thanks
  Umi, 4 people, 2 May, 19:00. Correct.
  Great, see you at seven
  Yes, looking forward to it
  Yes! Can't wait
  Awesome, book it please
  That's fine
  yep lock that in thx
  Yes ma'am, that's right
  Yup, y'all got it right
  Grand so, thanks a million
  Champion, ta
  Yes ta
  Bang on
  Smashing, thank you x
  Ja lekker, book it
  Yes correct lah
  💯
  kk thanks
  okey dokey
  Alright, book it
  Yes, everything is correct. Thank you for your help.
  I have checked the details and they are all in order.
  That is quite right, thank you kindly.
  Yes, I would like to confirm this reservation.
  I'd be grateful if you would go ahead and book that.
  Wonderful, that is exactly what I wanted.
  Thank you so much, that's perfect, please go ahead
  Yes, that all looks right to me, have a nice day
  Dear Umi, I confirm the booking. Kind regards, Sam Carter
  Yes dear, that is correct, thank you
  No changes, go ahead
  No mistakes, book it
  Yes, no problem
  Nothing to change, please confirm it
  Yep, no need to change anything
  Looks right, no worries
  Yes that's all, thanks
  Yes, just as you said
  Yes yes yes, book it
  yeah yeah that's right
  uh huh, correct
  Yeppers
  yasss
  Hell yeah
  Heck yes, book it!
  Of course, go ahead
  By all means, go ahead
  Precisely
  Bingo
  Deal
  Agreed
  Approved
  confirm booking please
  comfirmed thanks
  yes plz n thank u
  ye thats it
  yh pls
  yeh go on then
  yea looks gud
  ok ty
  yep tysm ❤️
  Yes :)
  👍👍👍
  👍🏽 thanks
  Perfect 😊
  Yes please 🍣
  perfecto, gracias
  prefect thank you
  yes.thanks
  Yes,please book
  THATS RIGHT THANK YOU
  yes... that's right... thank you
  Ah great, that's it
  Sorry for the slow reply, yes that's right
  Just checked, all correct
  Yes, that was easy, thanks!
  Thanks, go ahead
  Thanks bot, that's correct
  Cool, that's all right
  Excellent, please reserve it
  Super, we take it
  We'll take it
  I'm happy for you to book that
  You can book it
  You may go ahead
  Can confirm, that's right
  Everything checks out
  The informations are correct
  Very good, please to book
  Right on all counts
  Date, time and name are all correct
  lgtm
  Yes, put us down for that
  Yes please and thanks again for sorting it
  Aye, that will do us fine
  Tidy, book that please
  Yes, Sam Carter, party of four, as stated
  okk perfect go ahed
no_clear_yes: |
  no
  Nope
  nah
  No thanks
  No, thank you.
  Don't book it
  Cancel
  Cancel that please
  Never mind
  Forget it
  Absolutely not
  Definitely not
  Of course not
  Please don't
  No way
  Not anymore
  I'd rather not
  I'll pass
  Stop
  n
  Yeah nah
  Yeah, no
  Nah you're alright mate
  No ta
  I'm good, thanks anyway
  Thanks but no thanks
  We'll give it a miss
  Scrap that
  Ah no, leave it so
  Hard pass
  I must decline, with apologies.
  Please do not proceed with the reservation.
  We've decided to eat at home
  Changed my mind sorry
  Found somewhere else
  I no want this booking
  Kindly cancel the same
  Cannot lah
  no dont bok it
  Plans just fell through 😞
  wait
  Hold on
  Hang on a sec
  One moment please
  Not yet
  wait wait wait
  Hold off for now
  gimme a min
  brb
  Ok wait
  Let me check with my wife
  I'll get back to you
  Let me think about it
  Need to ask the others first
  I'll confirm later
  Can I let you know tonight?
  Just checking my calendar
  Ok let me see if Jo can make it
  Sounds good, let me ask my partner first
  I will revert shortly
  hmm
  Maybe
  Not sure
  idk
  Umm...
  Possibly
  I guess? Not really sure though
  Probably, don't know yet
  I'm in two minds
  Yes and no
  👎
  ❌
  🤔
  🤷
  😬
  ✋ hang on
  🙄
  ???
  ...
  👍 but 8pm
  Is there parking?
  Do they have vegan options?
  How much is it per person?
  Is there a deposit?
  Can I cancel later?
  What's the dress code?
  Where is Umi exactly?
  Is it wheelchair accessible?
  Are kids allowed?
  Can I see the menu first?
  Is 19:00 7pm?
  What date is tomorrow?
  Did you say 4 people?
  Which Umi is that?
  Is it already booked?
  How long do we get the table for?
  Do you need my card?
  Is that inside or outside
  is it halal
  Anything later?
  Yes but make it 5 people
  Yes, but at 8
  Yeah but for Friday
  Sure, change the name to Alex though
  ok but 7:30
  Yes, for 6 please
  Yes please, at 20:00
  Yep, tonight at 7
  Book it for three
  Go ahead, under Sam Parker
  Yes, and add a high chair
  Yes please, window table
  Book it and note a nut allergy
  Yes, also book Saturday
  Sure, and we'll need a birthday cake
  Yes plus one more person
  Yep, we're bringing a dog too
  Go ahead and text the confirmation to my husband
  Yes, one of us needs wheelchair access
  Perfect, add a bottle of champagne
  Yes if there's a booth
  Only if it's free to cancel
  Sure, as long as there's no deposit
  Ok provided we can sit outside
  Go ahead unless there's an 8pm slot
  Yes, assuming they do gluten free
  If it's quiet then yes
  Book it only if they have parking
  Yes so long as we're out by 8:30
  Depends on the price
  Wrong name
  That's the wrong day
  I said 5 people
  It's Carver, not Carter
  No, 9pm
  Not tomorrow, today
  I wanted lunch
  That's not the restaurant I asked for
  There are only two of us
  Should be Samantha Carter
  Make it 8
  6 people
  Thursday instead
  Change the time
  Can we do half seven?
  Put it under my wife's name
  Bit earlier please
  Try next week
  Can you prepone to 6?
  Move it to the weekend
  Oh great, wrong again
  Yeah right
  Sure, if you want me to eat alone
  Wow, you really weren't listening
  Oh perfect, exactly what I didn't ask for
  Yes, because I obviously said four 🙄
  Sure, when pigs fly
  Brilliant. Just brilliant. Wrong day.
  In your dreams
  Oh sure, book it, ignore everything I said why don't you
  What's the weather tomorrow?
  Are you a real person?
  Tell me a joke
  Who won the game last night
  My cat just knocked over my coffee
  sorry wrong chat
  hello?
  asdfghjkl
  Mum can you pick me up at 5
  I need a taxi to the airport
  Yes... actually no
  Yes wait no
  Book it. Actually hold on
  ok no sorry cancel
  Yep, oh hang on, I'm working tomorrow
  Sure, oops I meant Sunday
  Go ahead, no wait, let me check
  yes sorry I mean no
  Perfect! Ah no, Dan can't come
  I was going to say yes but something came up
  That's correct but don't book yet
  Looks right, I'll book it myself
  Sounds lovely but we can't
  Great, hold it until I confirm
  All good except the time
  Nearly right
  Fine apart from the name
  Details are right, still deciding though
  Okay, I was only checking availability
  Good to know, maybe another time
  Please I need change the hour
  Sorry I not understand
  Is possible for five persons?
  Yes but we are 3 person only
  No is not correct
  Wait please I ask my friend
  What means book it
  Tomorrow is not good for me
  I want other restaurant
  Ok but more late please
  yse but 5 ppl
  wiat
  nooo wrong tiem
  cna we do 8
  not shure yet
  cancle
  hodl on
  ya but chnage the name
  no thx
  mabye later
  I'd like to speak to a human
  Can I just call the restaurant?
  Start over
  Go back
  Repeat that please
  Show me other options
  What else is nearby?
  Help
  Say that again in Spanish
  Why do you need my name?
  Before I confirm, could you tell me the cancellation policy?
  Might I trouble you to amend the time to 19:30?
  I am unable to confirm at present.
  Subject to my colleague's approval, yes.
  I would prefer a later sitting, if one is available.
  Regrettably one of our party is unwell.
  I believe there has been a misunderstanding.
  Please await my confirmation.
  Kindly add two more guests and proceed.
  I shall have to consult my diary.
  nah fam
  bruh no
  lemme hit up the group chat
  hol up
  meh
  lol what
  ehh kinda early ngl
  bet but make it 9
  naw I'm good
  Abeg wait small
  Yes? Or is 8 better do you think
  Should I?
  Would you book it if you were me?
  So if I say yes do I get charged?
  What happens if I say no
  Ok and how much is the deposit
  Sure, but is it the one downtown?
  Right, and that's for five isn't it?
  You haven't booked it yet have you
  Book what?
  Yes, and cancel my other reservation
  Yes to Umi, no to 19:00
  Yes for the time, not the day
  Please book two tables
  Book it somewhere else
  Go ahead and cancel
  Confirm it for next Tuesday
  Yes please, Carter with a K
  Do it for 7am
  Yes, 4 adults and 2 kids
  No problem, I'll try elsewhere
  No worries, don't bother
  No need
  No, go back
  Don't go ahead
  I never said yes
  That's not okay
  Can't confirm that
  Not good
  It's fine, leave it
  So my sister just texted and she might bring her boyfriend, not sure on numbers now
  We went there last year and honestly the service was so slow
  I'd love to but the babysitter hasn't got back to me
  Ugh, my train doesn't get in until quarter past seven
  I'll say yes once Priya replies
  My husband says yes but I'm not convinced
  It's for my dad's 70th by the way
  I think I already have a booking there
  Ask me again in an hour
  Just read the reviews and I'm having second thoughts
  Pencil it in but don't confirm
  Leaning towards yes
  Almost ready to say yes
  Yes in theory
  I suppose, although 7 is really too early
  Can you hold it for ten minutes?
  Let me sleep on it
  Tempting, but no
  Rain check?
  Might do, might not
  Yes, and tell them we'll be 20 minutes late
  Book it, my new number is 07700 900123
  Yeah and order us a cab too
  Ok but not near the toilets
  YES BUT OUTSIDE
  Sure, make it weekly
  yes 8pm
  ok 2 people
  Aye, but no if it's upstairs
  Thanks, I'll think it over
  No, that's wrong
  nope
  Actually make it 5 people
  Can we do 7:30 instead?
  No, Friday
  yes but for 6 people
  maybe
  Let me check with my wife first
  cancel
  It's Karter with a K
  Yes, and can we have a window table?
  not sure
  I said 8pm
  Do I have to pay a deposit?
  Only if we can sit outside
  Sorry, I meant next Thursday
  yes, one of us has a nut allergy
  What time does the kitchen close?
  I think so?
  3 people not 4
  Don't book it yet
  Put it under Alex Carter please
  Is that tomorrow?
  ok but change the time to 18:30
  never mind
  Wrong restaurant
  Yes please, we'll need a high chair too
  Can I cancel later if something comes up?
  babe is 7 ok for you
  Almost, the name is Samantha Carter-Reid
  too early
  Do you have anything later?
  Yeah no, that won't work
  I want to talk to a person
  4 adults and 2 kids
  probably
  One moment, checking my calendar
  no no no
  Is 19:00 the same as 9pm?
  Right day, wrong time
  Yes if it's wheelchair accessible
  Forget it, we'll eat at home
  ?
  can i see the menu first
  We might be 5, not sure yet
  yes and also book Saturday for 2
  Sorry, plans just changed
  No is not correct, we are six person
  How much is it per head roughly?
  Sure, but make it 8
  I didn't ask for Umi
  Start over please
  Hold that thought, my brother is calling
  2 June not May
  Do they do vegan food?
  Correct except for the date
  Could you repeat that?
  yes wait no
  Lunch, not dinner
  Ok as long as there's no cancellation fee
  nooo
  Can we bring the dog?
  I'd rather go on the weekend
  The surname is Carver
  Yes. Can you text me the confirmation?
  let me think about it
  Not quite
  Is that the one by the river or the one in town?
  make it 2
  Oops, wrong chat
  I need to ask the others
  That's right but I don't want to book just yet
  19:15 possible?
  No, I wanted to cancel my booking, not make one
  Great, it's my mum's birthday so could you arrange a cake?
  sorry i dont understand
  Thursday doesn't work anymore
  yeah, oh actually Priya's coming too
  What other times are there
  Please no book, I ask my husband before
  I guess, unless you've got something earlier
  how long do we get the table for?
  Yes for Friday
  Hmm 7 is a bit tight for me
  Can you hold it for an hour while I find out?
  tom get down from there
  Book it in my partner's name instead, Jo Whitlock
  nope 5 of us
  Didn't I already book this?
  ok so is there a dress code
  I'll ring the restaurant myself
  Yes, but we may be half an hour late
  wrong
  Depends on whether they have gluten free
  Naw, cannae do Thursday
  Did you get my note about the booth?
  Sounds good but let me double check with Dan
  half seven would be better
  I've changed my mind
  Yes please add my number 07700 900412
  Is it halal?
  no thats not my name
  We are 4 plus baby, is ok?
  I was only asking if you had space
  Perfect, just swap it to 20:00
  uhh
  Can I confirm in the morning?
  Not 4, 14
  What's the address?
  If Mia can get a sitter then yes
  Leave it for now thanks
  yes to the time, no to the day
  Could we have the private room?
  oh no I'm working tomorrow night
  Sam Cater, no R in the middle
  Yep. Also please cancel my other booking for tonight
  Nein, um 20 Uhr bitte
  give me 5 mins
  That's not what I said
  do u take amex
  I'm torn between this and the Italian place
  Fine, provided we're not next to the toilets
  9th of May please
  no ta
  Guys does Thursday work for everyone??
  Can we sit at the sushi counter
  ok wait
  Yes I mean 7 in the evening on Saturday
  Possibly, I'll know by 5
  Two tables of 4, sorry
  Is the set menu on that night?
  dont
  Close! 6pm though
  I have a voucher, can I use it?
  asdfgh
  Ugh, for the third time, FIVE people
  Yes, and tell me how to get there from the station
  What happens if one of us drops out?
  Rather not
  Sorry my kid had my phone
  pls chnage to 8 oclock
  It should be fine but don't confirm until I hear back
  Is Umi any good?
  The name's right
  All good, we need room for a wheelchair though
  no, tommorow is no good for us
  Can I add more people later?
  Thanks, but we found somewhere else
  Wait, I thought the 2nd was a Friday
  yes 6 people at 7
  Before you do, is there a corkage charge?
  Book it only if the tasting menu is available
  Kindly prepone it to 6 pm
  Who is Sam Carter?
  Not right now
  ok and a quiet corner if poss
  I'd say yes but my train might not get in till 8
  Could you try the day after?
  Yeah right, as if I'd eat at 7
  Is it too late to change the number of people?
  Hmm, let me sleep on it
  Sure. Are kids allowed at that hour?
  We'll just walk in, thanks anyway
  no its for tonight
  Yep, and could you email a receipt to my work?
  Three of us now, Lena's ill
  I never gave you a time
  is there a lift? my dad can't do stairs
  Okay, what were the other options again?
  Sorry, no
  Mostly right
  yes but not under my name, it's a surprise
  Can you make it quarter to seven
  hold on I'm driving
  Is this free to book?
  Not correct. The hour is mistake
  Nah
  That's not right
  Forget it, we'll go somewhere else
  Sorry, I've changed my mind
  noo wait
  Is not correct
  yeah no
  Yeah, nah, leave it mate
  Thanks, but we won't need it after all
  I was only checking availability
  Ummm let me think
  Hold off until I hear from the others
  ok let me just check my calendar
  Looks right but don't book yet
  Yes, wait, no
  I'll confirm tonight
  Sure, give me five minutes to ask them first
  Probably
  I guess... idk
  Possibly, depends on work
  🤷‍♀️
  Should be, though I'm not certain Thursday works for everyone
  Almost
  We might be five
  Torn between 7 and 8 tbh
  What day is that again?
  Do you have parking?
  What's the cancellation fee?
  Do you have vegan options?
  Is it inside or outside?
  Which Umi is this?
  Are dogs allowed
  How much it cost for one person?
  Is 8 available instead?
  Does the baby count as a person?
  Have you already booked it?
  Am I talking to a real person?
  what?
  ??
  Sorry, I don't understand
  Do I just type yes?
  Is the food halal?
  No, 5 people
  Make it 6
  just the two of us now
  I said Saturday
  Today, not tomorrow
  Next Thursday, the 9th
  It should be 2 June
  7:30
  8pm please
  No 18:00
  I meant 9, not 19
  We wanted lunch
  It's Sam Carver
  Carter with a K
  Put it under Priya Nair
  The name is Samantha Carter
  wrong name
  wrong resturant
  The time's off
  We are five persons, sorry for mistake
  Naw, it's the Friday we're after
  half seven would be better pal
  Kindly prepone to 6 pm
  Yes but make it 7:30
  Yes, for 5 people
  Yes, Friday at 7
  Yep, 8pm
  Correct, 3 May
  Perfect, see you tonight!
  Great, table for two then
  Yes, under Carson
  ok but change the name to Alex
  All good except the date
  Right apart from the time
  yes sorry actually 6 of us
  Sounds good, just push it back 15 mins
  👍 but 20:00
  Yes +1 person
  Yes, see you Saturday
  Book it for next week instead
  Yes that's right, 7 people at 4
  yeah tho can we do a bit earlier
  Yes, and a high chair please
  Yes, window table please
  Yes, one of us has a severe nut allergy
  Correct. We need wheelchair access.
  Yep, and can you book Friday too?
  Yes please, it's a birthday so could you do a cake?
  Yes, and cancel my other booking
  ok and send me a confirmation email
  Yes, please text me a reminder
  Sure, what's the address?
  Yes. Is there a dress code?
  Perfect, can we bring our own wine?
  That's right, we may be 20 minutes late though
  Yes and add my number to the booking
  Go ahead, and note two vegetarians
  Yes, somewhere quiet please, my father is hard of hearing
  yes also i have a voucher can i use it
  Great, we're bringing the dog
  Confirmed, please have champagne waiting
  Yes, and I'll need a company invoice
  yes pls n a booth
  Lovely, could you order us a taxi home as well?
  Yes if it's free to cancel
  As long as there's no deposit
  Fine, provided you can do gluten free
  If there's nothing at 8, then yes
  Yes, unless the terrace is closed
  Book it only if kids are allowed
  OK so long as we're out by 8:15
  Yes assuming it's the one by the station
  I'd say yes if it were Friday
  Go ahead once my friend confirms
  Can you pencil it in without confirming?
  If the set menu is on, sure
  Not unless we get the private room
  babe is 7 ok for you?
  Mum, are you coming tomorrow or not
  Guys it says Thursday, everyone good?
  Tell Dave to bring the keys
  yes love I'll pick up milk
  Jo can you check this before I say yes
  ok kids shoes on now
  He says yes but I'm not so sure
  My boss has to approve it first
  Hi I'd like to book a table
  lol
  Sam Carter
  What time do you close
  I want to speak to a human
  Can someone call me instead
  Do you do takeaway?
  I left my scarf there last week
  Yeah right, like I said Thursday 🙄
  Great, wrong again
  I never said 4
  This is the third time I've told you the time
  yes but
  Yes and also
  ok so the thing is
  Oh no, I forgot I'm working tomorrow night
  Ugh, the babysitter just cancelled
  That's a bit late for the children
  I think my husband already booked one
  No, gracias
  Sorry my english not good, what is mean book?
  Thank you for your trouble, but on reflection we would rather leave it until my sister is back.
  The details are correct, however I'd like to compare with another place before committing.
  I'm good thanks, I'll just walk in
  Please don't go ahead
  Before you do, is the kitchen still open at ten?
  Can we split it into two tables of two?
  Yes to the day, no to the time
  depends if its raining tmrw
