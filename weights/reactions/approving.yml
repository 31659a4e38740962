# Approval of a whole read-back, beside approval of only a part of it. Model-written and model-labelled.
- move: confirm
  yes: |
    great thanks
    gr8 thx
    lovely, thank you
    Lovely stuff, ta
    brill thanks
    Brilliant, thank you so much
    Super, many thanks
    fab ta
    Fabulous, thanks a lot
    Wonderful, thank you very much indeed
    marvellous thanks
    Splendid, much obliged
    smashing, cheers
    Cracking stuff, ta very much
    ace cheers
    magic, thanks pal
    Grand so, thanks
    grand job, cheers
    Beaut, cheers
    bonza, thanks heaps
    sweet, thanks dude
    cool thanks
    nice, thank you
    Awesome thx
    amazing ty
    Excellent, thanks ever so
    Terrific, appreciate it
    fantastic, thanks a bunch
    Perfect, cheers love
    ideal, thank you
    Superb, thanks a ton
    good, thank you
    okay thank you
    ok thx
    ok cool
    okay lovely
    ok perfect thanks
    okay brilliant
    alright great
    fine by me, ta
    okay with us
    good for me
    Top banana, cheers
    Champion, ta
    belter, cheers pal
    lush, thanks babe
    That's great, thanks
    That's lovely, thank you dear
    I'd love that
    we would love that, thank you
    That would be most kind of you
    That would be lovely, thanks
    100%
    100 percent
    110% yes
    💯 correct
    Yes, I'd like to book that
    Correct, and I would like to go ahead
    That's right, I want to place it
    All correct, we'd like to take it
    Yes I would like to confirm
    it's right, I'd like you to send it
    Yes, that's the order I wish to place
    That is exactly the appointment I'd like
    Yes, this is the reservation we want to make
    yes the date and the time are right, go ahead
    Yes, name, day and number are all correct
    yep both right
    Yes, the details and the price are all fine
    Address and date both correct, yes please
    yes thanks, goodbye
    yes please, bye for now
    yep ta, bye
  other: |
    the date's right
    The time is correct
    name is right
    well the day is right
    the address is fine
    you got the number right
    The place is right at least
    price is ok
    first part's correct
    the surname is correct
    The day's good
    email's right
    That time works
    right restaurant
    right day
    correct name
    the spelling is right now
    quantity is fine
    the total looks right
    {same} is the right day
    only the time is right
    the name bit is spot on
    please correct that
    can you correct it
    correct the date please
    fix that and then yes
