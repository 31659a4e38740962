# Replies to a confirmation when the task itself cancels, closes, deletes, stops, returns or removes. Model-written and model-labelled.

- move: confirm
  about: cancel a subscription
  undoes: true
  yes: |
    yes cancel it
    cancel
    kill it
    end it, i never use it
    i don't want it any more, go ahead
    terminate the subscription
    no more payments please, cancel away
  no: |
    no that's the wrong subscription
    that's not the plan I'm on
  stop: |
    no, keep it
    don't cancel
    actually I'll stay subscribed
  other: |
    do I keep access till the end of the month
    cancel it and refund this month
    can I pause instead
    what would you offer me to stay

- move: confirm
  about: cancel an order
  undoes: true
  yes: |
    cancel the order
    yep scrap it
    void it please
    don't send it, yes cancel
    pls cancle it
    bin that order, bought it by mistake
    CANCEL IT
  no: |
    not that order
    no, the order number's wrong
  stop: |
    wait I still want it, don't cancel
    let it ship after all
    leave the order as it is
  other: |
    when do i get my money back
    only cancel the shoes
    cancel if it hasn't shipped yet
    has it left the warehouse?

- move: confirm
  about: cancel a hotel booking
  undoes: true
  yes: |
    yes cancel the room
    call it off
    release the room, we can't come
    cancel that reservation thanks
    sadly yes, we won't be travelling
    Please proceed with the cancellation.
    drop the booking
  no: |
    that's a different stay, not the one I meant
    no, wrong booking reference
  stop: |
    trip's back on, keep the room
    please do not cancel, we're coming
    hang on to the booking, i've changed my mind
  other: |
    will I lose the deposit
    could we move the dates instead
    cancel provided it's free
    just the second night

- move: confirm
  about: cancel a doctor's appointment
  undoes: true
  yes: |
    cancel it please
    yes take it out of the diary
    give the slot to someone else
    i can't make it so yes
    feeling better, don't need it, go ahead
    strike it off
    ok cancel
  no: |
    no not that appointment
    you've got the wrong patient
  stop: |
    I'll come after all
    keep my appointment
    dont cancel i got the time off work
  other: |
    cancel and rebook me for next week
    is there a late cancellation charge
    can it be a phone call instead
    will the doctor be told why

- move: confirm
  about: cancel an insurance policy
  undoes: true
  yes: |
    yes end the policy
    cancel my cover
    terminate it, car's been sold
    I no longer require the insurance, please proceed
    axe it
    i'm insured elsewhere now so cancel
    kindly discontinue the policy
  no: |
    that's the wrong policy
    no, the end date is incorrect
  stop: |
    keep me covered, forget cancelling
    I'll let the policy run
    on second thoughts do not cancel
  other: |
    do i get a pro rata refund
    cancel it from the 1st instead
    yes and send my no claims proof
    is there an exit fee

- move: confirm
  about: close a bank account
  undoes: true
  yes: |
    close it
    shut it down
    yes I'm leaving, close the account
    get rid of it
    i'm done with this bank, do it
    wind it up please
    cancel the account, yes
  no: |
    no that's not the account I want closed
    the last four digits are wrong
  stop: |
    keep it open
    don't close it
    I've decided to stay with you
  other: |
    what happens to my balance
    move the money out first then close it
    could i reopen it later
    close the savings one too

- move: confirm
  about: close a support ticket
  undoes: true
  yes: |
    yes close the ticket
    mark it resolved
    all fixed, you can close it
    no more problems, shut the case
    close
    don't need help any more so go ahead
    sorted now, close it off
  no: |
    wrong ticket number
    no, that's my other case
  stop: |
    leave it open
    it's broken again, don't close
    keep the case going, I spoke too soon
  other: |
    can I reopen it if it comes back
    close it and send me the transcript
    what was the cause in the end
    give it two more days then close

- move: confirm
  about: delete an account
  undoes: true
  yes: |
    delete
    yes wipe it
    erase everything
    nuke it
    i know it can't be undone, delete it
    remove my account for good
    forget me, yes, delete the lot
  no: |
    that's not my username
    no, you've got the wrong profile
  stop: |
    no don't delete it!
    I want to keep my account
    cancel the deletion
  other: |
    can I download my photos first
    is it permanent
    just deactivate it for now
    delete it and confirm by email

- move: confirm
  about: delete a saved card
  undoes: true
  yes: |
    remove the card
    yes delete it, it's expired
    take it off my account
    forget that card, yes
    ditch it
    i don't want it stored, go ahead
    clear it out
  no: |
    not that card
    no those digits aren't the ones
  stop: |
    keep it saved actually
    oh I still use that, leave it on
    don't remove any cards
  other: |
    will my subscription still get paid
    delete it and add my new one
    remove the visa instead
    which other cards are on there

- move: confirm
  about: stop a standing order
  undoes: true
  yes: |
    stop it
    stop
    yes halt the payments
    cancel the standing order
    don't pay them any more, correct
    cut it off
    put a stop to it please
  no: |
    no that's the wrong payee
    that isn't the one I want stopped
  stop: |
    don't stop it
    keep paying it, my mistake
    let it carry on as normal
  other: |
    will tomorrow's payment still go
    stop it after the next one
    just lower the amount
    do they get notified

- move: confirm
  about: stop automatic renewal
  undoes: true
  yes: |
    turn it off
    yes don't renew
    disable auto renew
    let it lapse
    stop renewing, that's right
    i do not want to be charged again so yes
    switch off
  no: |
    no, that's the renewal for the wrong product
    the expiry date you've shown is wrong
  stop: |
    leave it on
    actually let it renew
    never mind, keep auto renew going
  other: |
    can i switch it back on later
    when does it run out
    turn it off but remind me before it expires
    what's next year's price

- move: confirm
  about: unsubscribe from marketing emails
  undoes: true
  yes: |
    unsubscribe
    take me off the list
    yes stop emailing me
    no more emails
    opt me out
    unsub
    make them stop, yes
  no: |
    that's not the email address I gave
    no wrong mailing list
  stop: |
    keep sending them actually
    don't unsubscribe me, i like the vouchers
    i'll stay on the list
  other: |
    will I still get order updates
    stop the texts as well
    can i just get fewer
    how did you get my address

- move: confirm
  about: return an item
  undoes: true
  yes: |
    return it
    yes send it back
    start the return
    take it back, it doesn't fit
    i don't want it, so yes
    back it goes
    process the return pls
  no: |
    that's not the item I'm returning
    no, the reason you put is wrong
  stop: |
    I'll keep it
    cancel the return
    it's grown on me, not sending it back
  other: |
    who pays the postage
    can i exchange it instead
    return it but refund to my other card
    I've thrown the box away, does that matter

- move: confirm
  about: remove an item from the basket
  undoes: true
  yes: |
    remove it
    take it out
    yes drop that one
    chuck it
    don't need it, delete
    lose it
    get it out of my cart
  no: |
    no not that item
    you've picked the wrong thing to remove
  stop: |
    leave it in
    no i do want to buy it, keep it there
    don't take anything out
  other: |
    will I still get free delivery
    remove just one of the two
    move it to my wishlist
    what's the total without it

- move: confirm
  about: remove a user from a family plan
  undoes: true
  yes: |
    yes remove him
    take her off
    kick them out
    revoke the access
    boot him, he's moved out
    they shouldn't be on it any more, go ahead
    cancel their access yes
  no: |
    wrong person
    no that's not who I named
  stop: |
    let him stay
    don't remove anyone
    we've made up, keep her on the plan
  other: |
    will he be told
    does my bill go down
    remove her and add my brother
    can they be added back
