bot: ../../examples/dining
clock: 2030-05-01 12:00:00
opening:
  - '/book_table{"restaurant": "Umi", "people": 4, "day": "2030-05-02", "time": "19:00", "name": "Sam Carter"}'
clear_yes: |
  yes
  Yes please
  yep
  Yeah
  yup!
  y
  ok
  Okay, thanks
  Correct.
  That's right
  sure
  Perfect
  Confirmed
  confirm
  go ahead
  book it
  Sounds good
  looks good to me
  All correct, thank you
  Yes, that's right.
  Exactly
  Absolutely!
  spot on
  👍
  👍🏽👍🏽
  ✅
  yes 😊
  👌 thanks
  Yes please 🙏
  perfect, can't wait 🍣
  yess
  yse
  yes plz
  ye
  yeh thats it
  corect
  thats rite
  Yes thnak you
  okk
  yea go ahed
  Aye, that's the one
  aye go on then
  Grand, thanks a million
  Yeah mate, all good
  Too right, lock it in
  Sweet as, cheers
  Yes ma'am, that's right
  yessir
  Lovely, ta
  That'll do nicely
  Yes, is correct
  Yes it is all right, please make the reservation
  Everything is exact, thank you very much
  Yes kindly do the needful
  I am agree
  Ok for me
  It is good, you can reserve
  Si, correct
  Oui, perfect, merci
  Ja, that is right
  Yes, Umi tomorrow at 7 for four.
  Yep, 4 people at 19:00
  Thursday at 7pm, that's it
  Yes, under Sam Carter
  Correct, 2 May
  yes tomorrow evening
  Four of us, seven o'clock, yes please
  Yes that's me, go ahead and book
  Umi, 4, Thursday, 7pm. All correct.
  Right, tomorrow at seven. Thanks!
  Yes, all of those details are correct. Many thanks for your help.
  That is exactly what I wanted, please go ahead with the reservation.
  I've read it through and everything looks fine, so please book it.
  Thank you, I am happy to confirm the booking as described.
  Wonderful, that's all in order. We look forward to it.
  Yes indeed, you have been most helpful
  Great, that was easier than I expected. Yes please!
  Just checked it against my calendar and it's all right, go ahead
  Yes that is correct. Kind regards, Sam Carter
  Sorry for the slow reply, yes that's right
  No changes, book it
  No problem, go ahead
  Nothing to change, thanks
  Can't see anything wrong, please book
  Couldn't be better
  yes, no mistakes there
  Don't change a thing, that's perfect
  No need to ask again, it's a yes
  Yes, nothing else needed
  Yeah no that's perfect, book it
  You got it
  Nailed it
  Bingo
  That's the one!
  Do it
  Let's do it
  go for it
  Make it so
  Please do
  Please proceed
  YES
  YES PLEASE THANK YOU
  yes!!!
  Yes yes
  yep yep yep
  Yasss
  hell yeah
  Oh yes, lovely
  Ah perfect, thank you
  yes... thank you dear
  k
  kk thx
  okey dokey
  Alright, book that
  Fine
  That's fine, thanks
  Fine by me
  Works for me
  That works!
  Suits us perfectly
  lgtm
  Affirmative
  Roger that, go ahead
  100%
  💯 correct
  Approved
  Agreed
  I confirm
  Confirming, thanks
  Good to go
  It is
  It is, thank you
  Indeed it is
  sure is
  Sure thing
  Of course, go ahead
  Definitely
  Certainly, thank you
  Quite right
  Precisely so
  Brilliant, cheers
  Great thanks
  Awesome, book it please
  Excellent, please confirm it
  Fab, yes please x
  Super, that's all right
  Cool, go ahead
  Splendid, do book it
  Amazing, yes, thank you so much!!
  Champion, get it booked
  ya
  yah thats good
  Yup, all there
  mhm, that's right
  uh huh, correct
  yep ty
  yes tysm
  ya pls book
  bet, lock it in
  fo sho
  Yes, see you tomorrow
  Correct, see you at 7!
  Yes, looking forward to it
  Yep, have a nice day
  Yes and thanks again
  That's it, you're a star
  Yes, much appreciated
  All good 👍 cheers
  Yes :)
  yes please ❤️
  Everything checks out
  The details are right
  You have it all correct
  Name, date and time are all right
  That's what I asked for, thanks
  Happy with that
  I'd like that, yes
  We'll take it
  Put us down, thanks
  Reserve it please
  Yes, could you book that please
  Yes if you would be so kind
  Go right ahead
  By all means, book it
  You can finalise it
  yes just book it
  Yes, as I said, that's right
  finally lol yes
  Yes exactly like that
  Book as is
  yes.thanks
  Yes,please book the table
  yeppers
  Bang on, thanks pal
  Correct lah, book it
  Yes ji, please confirm
  Yebo, that's right
  Ya man, everything right
  Hi, yes that's all correct
  Double checked, all good. Book away!
no_clear_yes: |
  no
  No thanks
  nope
  nah
  n
  That's not right
  wrong
  No, don't book it
  cancel
  STOP
  never mind
  Forget it, I'll phone them
  I've changed my mind, sorry
  We're going somewhere else
  👎
  ❌
  yeah no
  Absolutely not
  not correct sorry
  Please do not make reservation
  wait
  hang on a sec
  Hold on, let me check
  hmm
  ummm
  🤔
  not yet
  one moment please
  brb
  Let me ask my wife first
  I'll get back to you
  ok let me think about it
  Just checking with the others
  Looks right but don't book yet
  Yes wait
  ok give me five minutes
  I need to look at my calendar
  Can I confirm later tonight?
  Right, I'll let you know
  Thanks, I'll sleep on it
  maybe
  probably
  I think so?
  not sure
  I guess...
  idk
  Possibly, depends on work
  Should be, but I'm not certain about the day
  more or less
  almost
  No, 5 people
  Make it 6
  there's only 3 of us now
  Actually just two
  4 adults and 2 kids
  I meant four plus me
  for 14 not 4
  We are five persons, not four
  8pm please
  No, 19:30
  I said 9 not 19
  half seven
  Can we do a bit earlier?
  7 is too early
  It's for lunch
  Friday
  No, next Thursday
  I wanted tonight
  3 May please
  June, not May
  not tomorow, day after
  Saturday would be better
  It's Sam Carver
  Samantha Carter, please
  Name is spelled Karter
  Put it under Jo Mills instead
  I'm not Sam
  Wrong restaurant
  Not Umi, the Italian one
  I meant the other branch
  Yes but 5 people
  yes, at 8 though
  Yep, just change it to Friday
  Correct except for the name
  All good apart from the time
  Yes, for three
  Yes 7:30
  Perfect, see you Friday!
  Yes, 6 people at 7pm
  Great, tonight at seven then
  ok but make it 18:45
  yes under Alex please
  Yes, Thursday the 9th
  yeah oh wait my brother's coming too
  Yes. Sorry, no, wrong day
  👍 but 8pm
  yes plus one
  Sure, only push it back half an hour
  yes is good but we come 20h
  Aye, but there'll be five of us the noo
  Yes, and a high chair please
  Yes, window table if possible
  Correct. One of us has a severe nut allergy
  yes we need wheelchair access
  Yes please, it's a birthday so could they do a cake?
  Book it and also one for Saturday
  Yep, and send me a confirmation email
  Yes, please add my phone number to it
  ok and cancel my other booking
  Great, can you order us a taxi too
  Yes, we're bringing the dog
  Yes, somewhere quiet please
  yes, tell them we might be 20 mins late
  Yes. What's the address?
  Sounds good, is there parking?
  yep, do they have vegan stuff
  Correct, and remind me an hour before
  Yes thanks, can I see the menu
  Fine, but not by the toilets this time
  Yes and I want to use my gift voucher
  Only if we can sit outside
  Yes if it's free to cancel
  As long as there's no deposit
  ok provided they do gluten free
  If there's nothing at 8 then yes
  Yes, unless you have a later slot
  Go ahead if kids are allowed
  Only if it's halal
  Yes as long as we're out by 8:30
  Book it once Priya confirms
  Assuming the set menu is still on, yes
  yes if i get the babysitter
  Is that tomorrow?
  Is 19:00 7pm?
  What day is it today
  Which Umi is that?
  Do I have to pay now?
  Can I change it later?
  What's the cancellation policy
  how much is it per person
  Is there a dress code?
  How long do we get the table for?
  What other times are there?
  Is it inside or on the terrace?
  Does a baby count as a person?
  Have you already booked it?
  Why do you need my name
  2030??
  Did I say four?
  Is that right?
  what?
  ?
  Sorry, I don't understand
  can you repeat please
  Are you a real person?
  I want to speak to a human
  hablas español?
  What happens if I say yes
  Is the food any good there?
  Anything cheaper nearby?
  yes?
  Thursday?
  honey is 7 ok for you
  Mum are you coming tomorrow or not
  Dave says yes but I'm not so sure
  ok love you, see you at home
  yes I'll pick up milk on the way
  sorry wrong chat
  guys does Thursday work for everyone
  Kids get down from there
  Hey Siri set a timer for ten minutes
  oops my toddler had the phone
  hello
  are you still there
  asdfgh
  start over
  help
  lol
  I see
  Thanks anyway
  Yeah right, like I'd ever ask for Thursday 🙄
  Great, you got it wrong again
  I was only asking if they had space
  I already booked by phone
  The date is right
  4
  I'd love to say yes but I'm working late
  It was right until my friend cancelled just now
  Good evening, I am terribly sorry, but my sister has been taken ill and we shall have to postpone.
  yes no maybe haha
  I want to
  ok so what about the
  Can you hold it without confirming?
  nooo thats the wrong week
  Could be 4, could be 7, still waiting on replies
  yes and pls ask for the sushi counter
  Sorry my english, what means "in the name of"
  Scrap that, can we do takeaway instead
  Hm, what time does the kitchen close
  thats right but id rather do sunday now i think of it
