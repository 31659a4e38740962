# Asks to take back the last step, beside messages that only sound like one. Model-written and model-labelled.
- move: open
  undo: |
    undo
    undo that
    undo it please
    undo last
    go back
    back
    back one
    back a step pls
    one step back
    take that back
    i take that back
    scratch that
    strike that
    revert
    revert that change
    roll that back
    rewind
    rewind one
    can we go back a step
    could you undo what i just did
    oops, undo
    whoops didn't mean to send that, take it back
    ignore my last message
    ignore that last bit
    disregard what i just said
    forget what i just said
    pretend i didn't say that
    i didn't mean that
    i didn't mean to say that
    that was a mistake, go back
    wrong button, go back
    pressed the wrong thing, can i go back
    previous step
    previous question please
    back to the previous question
    take me back to the last question
    return to the step before
    put it back how it was
    change it back
    as it was before please
    can you reverse my last answer
    delete my last answer
    remove what i just entered
    erase that last one
    let me redo the last answer
    i want to answer the last one again
    ctrl z
    ctrl+z lol
    unsend that
    back up
    back up a sec, i got that wrong
    hang on, go back one
    wait no, undo
    no no go back
    argh typo, undo that
    sorry, can i take that last one back
    my kid typed that, please undo it
    Please revert to the previous step.
    Kindly undo my last entry.
    I would like to withdraw my previous answer.
    pls go bak
    undoo
    undo plz
    step back
    can i go back
    how do i go back
    go to previous
    last step again, i messed it up
    reverse that
    nope take it back
    scrap that last answer
    cancel my last message
    never mind that last thing i typed
    wrong answer sorry, back one
    retract that
    un-do
    can u undo
    can we rewind a bit
    that last reply was wrong of me, wipe it
    restore what i had before
    ⬅️ back
    ↩️
  other: |
    i'm back
    ok back now, where were we
    when will i get my money back
    can you call me back
    i want to send it back
    we fly back on sunday
    the one at the back
    back garden
    bad back so nothing strenuous
    can a payment be undone
    don't undo that
    no need to go back
    is there a way to undo things later
    back to my order please
    go back to the blue one
    what was my previous balance
    show my last transaction
    my last name is wrong
    reverse the charge on my card
    i need to back up my files
    how do i restore my account
    reset my password
    scratch resistant please
    ignore the colour
    previous address is 4 elm road
    last week
    what did i say before
    i didn't mean friday, i meant monday
    scratch that, make it three
    cash back
    take me through it again
    go on
