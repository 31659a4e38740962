# Answers to a question that has choices, and names that are given late. Model-written and model-labelled.
# `no` wants none of the choices. Taking any of them, or a particular one, is `other`.
- move: ask
  about: sauce
  no: |
    no sauce
    no sauce thanks
    without
    dry please
    nothing on it
    neither
    i don't want any
    leave it off
    hold the sauce
    none of those
    no thanks
  other: |
    any
    whichever is most popular
    no preference
    i don't mind
    you pick
    either is fine
    surprise me
    not the spicy one
    what are the options
- move: ask
  about: gift wrap
  no: |
    none
    no wrapping
    don't bother wrapping it
    neither thanks
    nope
    not needed
    i'll go without
    we don't need that
    nothing thanks
    skip the wrap
  other: |
    any is fine
    don't care
    no real preference
    doesn't matter to me
    whatever you have
    either one
    the gold paper
    not fussed
- move: ask
  about: insurance
  no: |
    i don't need insurance
    no
    no cover please
    none at all
    not having any
    none for me ta
    without any
    neither of them
    nah i'm good
    nil
  other: |
    whichever
    anything will do
    it makes no difference
    up to you
    i have no opinion
    not bothered which
    any of them
    the basic one
    no idea, you choose
- move: ask
  about: engraving style
  no: |
    no engraving
    nothing
    i'd rather not have one
    leave it plain
    don't want one
    not any of them
    can i have none
    none please
    zero
    do without
  other: |
    anything
    i'm easy
    no strong feelings
    all the same to me
    dealer's choice
    i really don't mind which
    both look good, either
    italic
    whatever
- move: ask
  about: add-on
  no: |
    no add-ons
    nothing extra
    i want none of them
    no thank you
    not interested in any
    neither one
    just as it comes
    without please
  other: |
    any one
    any will do
    pick for me
    don't mind at all
    no preference really
    doesnt matter
    the second one
- move: ask
  about: name
  answer: |
    no the name is [Rose East]
    change the name to [Amber]
    can you make the name [Tom North] instead
    name should be [Ivy French]
    wrong name, it's [April Green]
    sorry i meant [Will South] for the name
    the name's spelt [Katherine], not catherine
    use my wife's name, [Olive Park]
    put the name as [Basil Church] please
    actually put it under [Ruby Day]
    yes but the name is [Mark Price]
    my name is [Sunny] not sonny
    not under my name, under [Dev Irish]
    name: [Hazel Field]
    book it for 3 on friday at 6, name [Grace Long]
    two tickets for monday under [Carl White] please
    i'd like an appointment tomorrow at 10 for [Holly Winter]
    reserve the blue one for [Sam Young] on the 4th
    hi this is [Pearl King], can i get a slot at 2pm
    a room for two nights in the name of [Ben Cross]
    order 5 of them, it's for [Iris Hill]
    sign up [Leo Little] for the tuesday class
  other: |
    the name is wrong
    change the name
    what name did i give
    why do you need a name
    that's not my name
    what's the name of the place again
    can i use a different name
    is the name spelt right
    the name
    do you need my full name
    12:75
    99:99
    0000
    #4471
