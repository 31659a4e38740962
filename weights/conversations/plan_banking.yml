# A building society's savings accounts, a credit union's loans, and a bank with current accounts and branches.
building_society_savings:
  tables:
    accounts:
      noun: account
      columns:
        account: [Rainy Day, Acorn, Steady Saver, Harvest Bond, Nest Egg, First Rung, Evergreen, Loyalty Plus, Head Start, Lighthouse]
        acct_type: [easy access, fixed bond, notice, regular saver, cash ISA]
        for_whom: [children, students, adults, over 60s, businesses]
        manage_by: {several: [branch, post, telephone, app, website]}
        int_paid: [monthly, quarterly, annually, at maturity]
        aer: 1.2..6.5 {}%
        min_dep: 1..10000 £{}
        max_bal: 3000..500000 £{}
        term_yrs: 0..5 {} years
        joint_ok: yes/no
        exit_pen: yes/no
        summary: text
  forms:
    open_account:
      about: open a savings account
      slots: {account: accounts, deposit: money, full_name: name, born: date, email: email, passbook: yes/no}
    review:
      about: book a savings review
      slots: {office: [Kendal, Penrith, Ulverston], day: date, time: time, full_name: name, phone: phone}
  meanings: |
    acct_type=easy access: instant withdrawal; dip in whenever; no lock-in; on demand
    acct_type=fixed bond: term deposit; locked away; certificate of deposit
    acct_type=notice: warn you before withdrawing; 90 day warning; tell you in advance
    acct_type=regular saver: drip feed; a bit every payday; standing order saving
    acct_type=cash ISA: tax-exempt; sheltered from HMRC; tax wrapper
    acct_type=?: premium bonds; unit trust; pension pot
    for_whom=children: juniors; my toddler; under tens
    for_whom=students: undergraduates; freshers; doing a degree
    for_whom=adults: grown-ups; working age
    for_whom=over 60s: seniors; OAPs; later life
    for_whom=businesses: limited company; commercial; my firm
    for_whom=?: expats; trustees; parish councils
    manage_by=branch: at the till; with a cashier; walk in
    manage_by=post: by letter; Royal Mail; in an envelope
    manage_by=telephone: call centre; landline
    manage_by=app: Android; smartphone
    manage_by=website: internet banking; browser
    manage_by=?: fax; WhatsApp; cash machine
    int_paid=monthly: twelve times a year; each month
    int_paid=quarterly: four times a year; once a quarter
    int_paid=annually: yearly; on the anniversary
    int_paid=at maturity: when the term finishes; all at the close
    int_paid=?: daily; fortnightly
    aer: yield; return; percentage
    min_dep: opening amount; starting sum
    max_bal: ceiling; most it holds
    term_yrs: duration; how long it runs
    joint_ok: two holders; shared with a spouse
    exit_pen: early withdrawal charge; forfeit
  conversations: |
    open> {greet}Good morning. {chat}My aunt passed away in March and I have been left a little money, which I have never had to think about before. {find}I would like something where I can [get at it whenever I need to](acct_type=easy access).
    offer> {ask}And [what would I earn](aer request) on that?
    offer> {find}Is there one that [pays better](aer more)?
    offer> {policy}Is my money protected if you go bust?
    offer> {start:open_account}All right, I think I'd like to go ahead with it.
    ask:deposit> {fill}I'll start with [£4,000](deposit) and see how I get on.
    ask:full_name> {fill}[Maureen Tullis](full_name)
    ask:born> {why}Why do you need to know when I was born?

    open> {find}I want to put something by for [my granddaughter who is four](for_whom=children).
    list> {compare}What is the difference between [Acorn](account) and [Head Start](account)?
    list> {pick}[Acorn](account) sounds more like it.
    offer> {ask}Can I [pay in at the counter](manage_by=branch request), {ask}and [how much do I need to start it off](min_dep request)?

    open> {find}somthing the [taxman cant touch](acct_type=cash ISA) pls
    ask:int_paid> {find}[makes no odds to me](@asked dontcare)
    offer> {ask}can i [move my old one over from another bank](@text request)
    offer> {other}what else is there

    open> {chat}I'm sorry if this is a silly question, my son normally does all this but he is in Canada until the 20th. {find}I don't own [a smartphone](manage_by=app not) so it has to be one I can do [by ringing up](manage_by=telephone).
    offer> {why_this}What made you choose that one for me?
    offer> {ask}Would I be [fined for taking it out early](exit_pen request)?
    offer> {human}I think I would be happier talking to one of your staff.

    open> {find}We have sold the house and need somewhere that will take [£180,000](max_bal fits), [in both our names](joint_ok).
    offer> {ask}[How long is it tied up](term_yrs request)?
    offer> {find}That's no good, we need it back [sooner](term_yrs less).
    offer> {thank}Thank you, that has been useful. {bye}Goodbye for now.

    open> {start:review}Could I come in and sit down with somebody in [Penrith](office) on [Tuesday](day)?
    ask:time> {chat}The bus gets in at ten past ten, {fill}so shall we say [10.30](time)?
    ask:full_name> {fill}It's [Gordon Bell](full_name), and you can get me on [01632 960114](phone).
    confirm> {no}Sorry, no. {fill}I meant [Thursday](day), not [Tuesday](day not).
    confirm> {yes}That's correct now.
    done> {policy}What identification should I bring with me?

    open> {find}Show me your [three](@top) [best paying](aer highest) accounts.
    list> {ask}Is there a [cap on what you can hold](max_bal request) in the [first](@position) one?
    list> {describe}Tell me more about the [last](@position) one.

    open> {mine}I sent off the forms a fortnight ago and have heard nothing, has my account been opened?
    open> {mine}The letter says [SV20418](@reference) at the top.

    open> {find}Do you sell [premium bonds](acct_type=?)?
    nomatch> {ask}Oh. What [kinds of savings](acct_type options) do you do then?
    open> {find}I don't mind [locking it away](acct_type=fixed bond), as long as it's no more than [two years](term_yrs at_most).
    offer> {ask}[when do i actualy get the interest](int_paid request)

    open> {chat}I am hopeless with money, it all goes by the 15th and then I am living on toast, and my sister says I need to be made to do it. {find}Have you got one where I [put a bit in every payday](acct_type=regular saver)?
    offer> {ask}What happens [if I miss a month](@text request)?
    propose> {unsure}Hmm, let me have a think.
    propose> {yes}Go on then, {fill}with [fifty pounds](deposit).
    ask:full_name> {fill}[shanice okoro](full_name), born [3 June 1994](born)
    ask:email> {fill}[shanice.o@example.com](email)
    ask:passbook> {no}no i'd only loose it

    open> {off}Can you tell me when my state pension will be paid this month?

    open> {find}I am [retired](for_whom=over 60s) and I need the interest [coming in every month](int_paid=monthly) to live on.
    offer> {find}Anything with a [smaller opening amount](min_dep less)?
    offer> {recap}Just remind me what I've asked you for.
    offer> {find}You can leave out the [age thing](for_whom forget).

    open> {cancel_mine}I've had second thoughts about the bond I applied for on Monday and would like to withdraw the application.

    open> {policy}If I open one and then change my mind, is there a cooling off period?
    open> {policy}And do you take tax off before you pay me? {chat}I got in a muddle with that in 2019.

    open> {find}hello i am [study at university](for_whom=students), i have only [20 pound](min_dep at_most) for begin
    offer> {ask}is possible use [on my iphone](manage_by=app request)?
    offer> {start:open_account}ok i want this, my name [Nguyen Thi Lan](full_name)
    ask:deposit> {fill}[20](deposit)
    ask:born> {policy}first, is ok if i am not british citizen?
    open> {resume}good, we continue the application

    open> {ask}What are your [rates](aer range), from worst to best?
    open> {count}How many pay over [4%](aer above)?
    list> {list}Let me see all of those.
    list> {find}None with [penalties](exit_pen not), thank you.

    open> {chat}I read in the paper on Sunday that some of these places lend your savings to oil companies and it has been bothering me ever since. {find}Is there an account that's [ethically invested](@text)?
    offer> {ask}[Who is allowed to have it](for_whom request)?
    offer> {repeat}Sorry, could you say that once more?

    open> {change_mine}I have an appointment on Friday but the plumber is coming, can it be [Monday](day) instead?
    ask:time> {fill}The [same time](time same) as before is fine.
    confirm> {yes}Yes please. {thank}Sorry to be a nuisance, and thanks.

    open> {find}I run [a small joinery firm](for_whom=businesses) and want somewhere to park the VAT money.
    ask:acct_type> {find}I could [give you a few weeks' warning](acct_type=notice), or [instant](acct_type=easy access or) would do.
    list> {compare}Which of the [first](@position) and [second](@position) [earns more](aer highest)?
    list> {restart}Actually scrap all that. {find}Show me ones for [ordinary grown-ups](for_whom=adults).

    open> {ask}Is the [Golden Goose](account=?) account still going?
    nomatch> {chat}Perhaps that was the Halifax. {describe}What is [Nest Egg](account) all about?
    offer> {ask}Could [my wife be on it with me](joint_ok request)?
    offer> {find}Show me another that runs the [same length of time](term_yrs same).

    open> {start:open_account}I'd like to put [£10,000](deposit) into the [Harvest Bond](account), please.
    ask:full_name> {ask}Before I do, [what's the percentage](aer request) again?
    ask:full_name> {fill}[Dr Anil Raghavan](full_name)
    ask:born> {fill}[12/11/1958](born)
    ask:email> {stop}Do you know, I'd better leave it until I've spoken to my daughter.

    open> {help}I'm not really sure how this works. What am I supposed to type?
    open> {find}Just something [simple with no small print](@text).
    offer> {find}and i dont want to be [messing about with stamps and envelopes](manage_by=post not)

    open> {find}Why not show me what pays at least [5 percent](aer at_least) [once a year](int_paid=annually)?
    nomatch> {find}Well I'm not bothered [when it's paid](int_paid dontcare).
    offer> {ask}does the [rate drop after a bonus period](@text request) {policy}and do u write and tell me when rates change

    open> {chat}I had a text this morning saying it was from you and asking me to move £900 to a safe account, and I haven't done anything but I feel quite sick about it. {human}Please can I speak to a real person.

    open> {off}Should I buy bitcoin? My nephew keeps on about it.
    open> {find}Fine. What's the one that needs the [least to get started](min_dep lowest)?
    offer> {ask}[How would I run it](manage_by request) day to day?

    open> {start:review}i think i need someone to go thru it all with me properly
    ask:office> {fill}[ulverston](office) is nearest
    ask:day> {chat}I have the chiropodist on the 8th and I look after the twins on Wednesdays, so it is a bit of a squeeze this month, {fill}but I could manage [the 11th](day) at [two o'clock](time).
    ask:full_name> {fill}[Hope Winter](full_name)
    ask:phone> {fill}its [07700 900361](phone)
    confirm> {no}Something's not right there.
    change> {fill}Make it [Kendal](office), {chat}my friend can drive me.

    open> {find}I'd like to tie some up for between [three](term_yrs at_least) and [five years](term_yrs at_most) and have the interest [all in one go at the end](int_paid=at maturity).
    offer> {reject}Not that one, show me a different one.
    offer> {undo}No wait, go back.
    offer> {start:open_account}Where do I sign?

    open> {policy}Are you open on Saturday mornings? {policy}Is there a ramp?

    open> {mine}What time did I say I was coming in? {chat}I wrote it on the calendar and the dog has had it.
    open> {mine}Please don't cancel it, I only want to check which office it is.

    open> {find}Is there anything that pays the interest [weekly](int_paid=?)?
    nomatch> {find}[Every three months](int_paid=quarterly) then.
    list> {ask}What's the [typical rate](aer average) across those?
    list> {find}I'd prefer one that [gives something to local charities](@text).

    open> {chat}We're renting in Carlisle at 750 a month and the landlord has just put it up again, so we have finally decided to get serious. {find}Do you have anything [meant for saving a house deposit](@text)?
    offer> {ask}Is that [an ISA or what](acct_type request)? {ask}Can we [both be named](joint_ok request)?
    propose> {no}Not today, thanks.

    open> {off}whats the weather doing in keswick tomorow

    open> {find}I can't be doing with [traipsing into town](manage_by=branch not), I do everything [on the computer](manage_by=website).
    offer> {find}I'd want one that [holds more](max_bal more) than that.
    offer> {find}Don't worry about the [interest rate](aer dontcare), I just want it [safe from stock market ups and downs](@text).

    open> {start:open_account}Please set up a [rainy day](account) for [Tomasz Wilk](full_name), email [twilk@example.com](email).
    ask:deposit> {fill}[£250](deposit). {policy}Can I pay that by cheque?
    ask:born> {fill}[the ninth of February 1981](born)
    ask:passbook> {yes}Oh yes, I like to see it written down.
    confirm> {yes}All fine, {fill}only make it [£300](deposit).
    done> {start:review}Could I book a chat with an adviser as well, under the [same name](full_name same)?

    open> {cancel_mine}pls cancel apointment [RV771](@reference) im full of cold

    open> {policy}My mother has dementia and I have had power of attorney since last autumn, but every bank seems to want something different from me. What do you need to see before I can act for her?
    open> {compare}Of [Evergreen](account) and [Lighthouse](account), which has the [shorter tie-in](term_yrs lowest)?

    open> {find}I've got about [five hundred quid](min_dep at_most) to open it with and I'd like roughly [4%](aer around).
    offer> {ask}Is there a [limit on withdrawals each year](@text request)?
    offer> {find}Anything that [goes on longer](term_yrs more)?
    offer> {bye}I'll sleep on it. Night night.

    open> {off}Could you help me write a letter to my MP about the potholes?

    open> {chat}This is going to sound daft but when I filled it in last night I had my old glasses on and I think I put an extra nought on the amount. {change_mine}The deposit on [SV30952](@reference) should be [£1,500](deposit).
    confirm> {unsure}Hang on while I find my statement.
    confirm> {yes}Yes, that's the right figure.

    open> {find}my husband says we should get a [stocks and shares](acct_type=?) one but i dont know really we just want it to grow a bit for when the roof needs doing
    nomatch> {find}ok anything [with a prize draw](@text) {chat}my neighbour won 100 on hers
    offer> {ask}do you [have to be an existing member](@text request)

    open> {chat}I've just been made redundant after 19 years at the paper mill and the payout is sitting in my current account doing nothing, which my brother tells me is criminal. {find}What would take [£45,000](max_bal fits) without [punishing me if I need it back](exit_pen not)?
    list> {ask}[wich way do they pay the intrest](int_paid request) on [Steady Saver](account)
    offer> {find}I was hoping for a [higher return](aer more) to be honest with you.
    offer> {start:open_account}I suppose it beats nothing, so let's get it opened.
    ask:deposit> {chat}I was going to put the lot in but I had better hold back three thousand for the car and Christmas and so on, {fill}so call it [£42,000](deposit).
    ask:full_name> {fill}[Keith Ormerod](full_name)

    open> {policy}I found an old passbook in my late father's bureau from 1987 with forty pounds showing in it, and I wondered whether the money is still there and how a person goes about claiming it.
    open> {find}While I'm here, have u got one for [kiddies](for_whom=children) that i can run [by letter](manage_by=post)

    open> {chat}We had a bond with another lot and when it finished they quietly moved it into something paying next to nothing and we didn't notice for two years. {ask}With [Loyalty Plus](account), [what happens to the money when it ends](@text request)?
    offer> {ask}an [whats the most im allowed to put in](max_bal request)
    offer> {find}id rather not have to [give warning](acct_type=notice not) to get my own money
    list> {pick}the [2nd](@position) will do me
    propose> {no}not just yet thankyou

    open> {list}List all the [fixed bond](acct_type) accounts.
    offer> {similar}Something similar paying [more interest](aer more).
    offer> {reject}Not that account. {chat}I can't tie it up so long.
    offer> {similar}Is there an equivalent for [children](for_whom)?

    open> {start:open_account}I have [£3,000](deposit) I'd like to put in it.
    confirm> {ask}How much did I say I'd [pay in](deposit request)?
    done> {no}No, that is all my business today.

    open> {list}all your [easy access](acct_type) ones
    offer> {similar}like that with a [smaller opening amount](min_dep less)
    offer> {reject}that one's no good to me

    open> {similar}anything on the lines of [Nest Egg](account)

    open> {start:open_account}set me up with one, [Joan Tibbs](full_name)
    confirm> {ask}Read back my [date of birth](born request), would you?

    open> {human}I wish to speak to the branch.

credit_union_loans:
  tables:
    loans:
      noun: loan
      columns:
        loan: [Stepping Stone, Fresh Start, Wheels, Home Comfort, Tide Over, Big Day, Springboard, Winter Warmer, Bridge, Helping Hand]
        purpose: [vehicle, home improvement, debt consolidation, wedding, holiday, funeral, education]
        credit_lvl: [poor, fair, good, excellent]
        repay_freq: {several: [weekly, fortnightly, monthly]}
        repay_via: [direct debit, payroll, child benefit, cash]
        apr: 4.9..42.6 {}%
        max_amt: 300..25000 £{}
        term_m: 3..84 {} months
        payout_days: 1..10 {} days
        guarantor: yes/no
        secured: yes/no
        details: text
  forms:
    apply:
      about: apply for a loan
      slots: {loan: loans, amount: money, months: integer, work: [employed, self-employed, retired, unemployed], applicant: name, mobile: phone, member: yes/no}
  meanings: |
    purpose=vehicle: motor; second-hand van; moped; a Fiesta
    purpose=home improvement: loft conversion; double glazing; DIY; renovation
    purpose=debt consolidation: clear my overdraft; merge what I owe; refinance
    purpose=wedding: tying the knot; civil partnership; bridal costs
    purpose=holiday: vacation; a cruise; week in the sun
    purpose=funeral: cremation; burial; headstone
    purpose=education: tuition fees; a master's; retraining
    purpose=?: dental work; business start-up; vet bills
    credit_lvl=poor: blacklisted; defaults; been bankrupt
    credit_lvl=fair: so-so; average score; patchy
    credit_lvl=good: decent record; healthy score
    credit_lvl=excellent: flawless; top score; 999 on Experian
    credit_lvl=?: unrated; frozen file
    repay_freq=weekly: every seven days; each Friday
    repay_freq=fortnightly: biweekly; alternate weeks
    repay_freq=monthly: per calendar month; twelve payments a year
    repay_freq=?: quarterly; yearly
    repay_via=direct debit: DD; automatic bank payment
    repay_via=payroll: salary deduction; through my employer
    repay_via=child benefit: family allowance; the kids' money
    repay_via=cash: notes and coins; readies
    repay_via=?: PayPal; cheque; credit card
    apr: interest; cost of borrowing
    max_amt: borrowing limit; how much you lend
    term_m: repayment period; time to clear it
    payout_days: speed of funds; wait for the money
    guarantor: co-signer; somebody to vouch
    secured: collateral; against my property
  conversations: |
    open> {chat}I've never borrowed a penny in my life and I'm a bit embarrassed to be asking, but the garage rang at 4 and said it isn't worth repairing. {find}I need to [replace my old Corsa](purpose=vehicle).
    ask:credit_lvl> {find}I've [never missed a bill, it's spotless](credit_lvl=excellent).
    offer> {ask}[How much interest](apr request) do you charge on it, {ask}and would it [stretch to](max_amt request) a decent car?
    offer> {policy}Will just asking leave a mark on my credit file?
    propose> {yes}In that case yes, let's try.
    ask:amount> {fill}[Five thousand](amount), over [36](months) months if I may.
    ask:work> {fill}I [have a job at the council](work=employed).

    open> {find}i got [a ccj and two defaults](credit_lvl=poor) will anyone lend to me
    offer> {ask}do i need [someone to sign for me](guarantor request)
    offer> {find}ive nobody i could ask to [back me](guarantor not)
    offer> {ask}[how quick wud i get it](payout_days request)
    offer> {find}need it [faster](payout_days less) than that tbh

    open> {greet}Hello there. {policy}Do I have to be saving with you before I can borrow?
    open> {policy}What exactly is a credit union, are you the same as a payday lender?

    open> {find}We're hoping to [get the kitchen redone](purpose=home improvement) and the quote is [£8,500](max_amt fits).
    list> {find}I won't [put the house at risk](secured not) for it.
    list> {compare}Which works out [cheaper](apr lowest), [Home Comfort](loan) or [Bridge](loan)?
    offer> {find}Could I have one that's [spread over longer](term_m more)?

    open> {mine}Has there been a decision on my application yet? It's [LN-55012](@reference).

    open> {chat}I have three cards and a catalogue and I honestly couldn't tell you what is going out on which day any more, it keeps me awake. {find}Can I [roll it all into one payment](purpose=debt consolidation)?
    offer> {ask}Do you [pay the card companies directly](@text request)?
    offer> {ask}And [how long would I be paying](term_m request)?
    offer> {start:apply}I can't go on like this so put me down for it.
    ask:amount> {unsure}One moment, I need to add them up.
    ask:amount> {fill}It comes to [£6,240](amount).
    ask:months> {fill}[48](months)

    open> {off}Do you know a good mechanic near Paisley?

    open> {chat}My dad died on Saturday. {find}I need help [paying the undertaker](purpose=funeral), [as quickly as possible](payout_days lowest).
    offer> {human}I'm sorry, I can't face typing. Could someone ring me?

    open> {ask}What can people [borrow for](purpose options)?
    open> {find}What about [getting my teeth done](purpose=?)?
    nomatch> {find}Never mind [what it's for](purpose forget) then, anything under [15%](apr below).
    list> {describe}What's the [third](@position) one?

    open> {start:apply}I want [£500](amount) on the [Winter Warmer](loan), I'm [Kerry-Anne Doyle](applicant).
    ask:months> {fill}Could I do it in [ten](months)?
    ask:work> {why}What has that got to do with it?
    ask:work> {fill}I'm [between jobs](work=unemployed) just now.
    ask:mobile> {fill}[07700 900482](mobile)
    ask:member> {yes}I am, since about 2016.
    confirm> {fill}It should say [£400](amount) rather than [£500](amount not), {chat}I don't want to overdo it.

    open> {find}I get paid [every Friday](repay_freq=weekly) so I'd want to pay that way, [straight out of my wages](repay_via=payroll).
    offer> {ask}What [happens if I change jobs](@text request)?
    offer> {other}Is that the only one or are there others?

    open> {cancel_mine}My brother has lent me the money so I don't need the loan I asked for, please take it off the system.
    done> {thank}You've been very kind.

    open> {find}[were getting married](purpose=wedding) in june!! 💍 need about [7k](max_amt fits)
    offer> {find}any with [less intrest](apr less)
    offer> {ask}can we [take it in stages](@text request) {policy}and can two ppl apply together
    offer> {pick}ok thats the one we like

    open> {count}How many of your loans can be repaid in [cash](repay_via)?
    list> {ask}What's the [average APR](apr average) on them?
    list> {find}Just give me the [two](@top) with the [lowest rate](apr lowest).

    open> {policy}If I came into some money, say from my premium bonds or a tax rebate, and I wanted to clear the whole lot early, would you charge me for doing that?

    open> {find}Hello, I want loan for [pay my nursing course](purpose=education), my score is [not bad not good](credit_lvl=fair).
    ask:repay_via> {find}[any way is ok for me](@asked dontcare)
    offer> {why_this}Why you give me this one?
    offer> {find}I prefer [first payment is later, after I finish](@text).
    offer> {start:apply}Yes I make application. I am [Oluwaseun Adebayo](applicant).
    ask:amount> {fill}My number is [07700 900733](mobile).

    open> {change_mine}I asked for 2000 yesterday but the builder has found damp, can you up it to [£3,200](amount)?
    confirm> {yes}That's it, yes.

    open> {ask}My friend had one called [Pocket Money](loan=?), what is the [rate](apr request) on that?
    nomatch> {list}Can I just see everything you do?
    list> {compare}I can't tell [Stepping Stone](loan) and [Springboard](loan) apart.
    list> {ask}What [sort of credit history](credit_lvl request) do you need for [Springboard](loan)?

    open> {off}how do i get a wine stain out of a carpet

    open> {chat}The children have never been abroad and my eldest turns 16 next year so it's probably the last time she will want to come with us. {find}Would you lend for [a fortnight in Tenerife](purpose=holiday)?
    offer> {find}I'd want it cleared in no more than [12 months](term_m at_most).
    offer> {ask}Can it [come off my family allowance](repay_via=child benefit request)?
    propose> {no}No, I'll talk to Dave about it first.

    open> {find}I haven't got a bank account for [debits](repay_via=direct debit not), what can I have?
    list> {find}One I can pay [every other week](repay_freq=fortnightly).
    offer> {find}Is there one with the [same interest](apr same) but a [higher limit](max_amt more)?
    offer> {recap}What have I told you so far? I've lost track.

    open> {start:apply}How do I go about getting the money, can we do it here?
    ask:loan> {fill}the [tide over](loan) one
    ask:amount> {chat}Well the washing machine is 329 and then they want another 25 to take the old one away and plumb it in, {fill}so I suppose [£360](amount) would cover it.
    ask:months> {ask}What's the [longest I'm allowed](term_m request)?
    ask:months> {fill}[6](months) then
    ask:work> {fill}[on my pension](work=retired)
    ask:applicant> {fill}[ivy march](applicant)
    ask:mobile> {stop}no im sorry i dont like giving my number out, forget it

    open> {help}What sort of things can you help me with on here?
    open> {find}I'm after a loan that [builds up savings while I repay](@text).
    offer> {ask}Is it [tied to my flat](secured request) in any way?

    open> {policy}What happens if I'm off sick and miss a payment? {policy}Do you send bailiffs?

    open> {find}Can I pay one back [through PayPal](repay_via=?)?
    nomatch> {ask}So which [ways of paying](repay_via options) are there?
    open> {find}[Automatically from my bank](repay_via=direct debit), [once a month](repay_freq=monthly).
    list> {restart}Let's begin again, I've confused myself. {find}Which lends the [most](max_amt highest)?

    open> {mine}when is the money going in, u said it was aproved
    open> {mine}And how much did I ask for in the end? {chat}I changed it about 3 times.

    open> {find}I wouldn't say no to [having my mum co-sign](guarantor) if it gets me below [10 per cent](apr below).
    offer> {ask}Does she [have to own her home](@text request)?
    offer> {repeat}I didn't follow that, can you put it up again?

    open> {chat}I was with one of those doorstep firms for six years and paid back nearly double, so you'll forgive me for being suspicious. {ask}What's the [lowest and highest interest](apr range) you charge anybody?
    open> {find}I want one with [no hidden fees](@text) and a [decent credit record](credit_lvl=good) being enough.
    offer> {find}I'd like to be [done with it quicker](term_m less).
    offer> {undo}Ignore that last bit.

    open> {start:apply}[Fresh Start](loan) please, [1500](amount) across [18](months) months, I [work for myself](work=self-employed).
    ask:applicant> {fill}The name is [Rhys ap Gwilym](applicant). {policy}Will you want to see my tax returns?
    ask:mobile> {fill}Best one is [07700 900918](mobile) {chat}but not before 9.
    ask:member> {no}Not yet, no.
    confirm> {no}That isn't quite it.
    change> {fill}I'd like [24](months) months.
    confirm> {yes}Lovely, send it in.
    done> {bye}Cheerio.

    open> {off}Am I entitled to housing benefit?

    open> {policy}Could I back out after signing if I got cold feet?
    open> {cancel_mine}Right, then I want to pull out of [LN-60177](@reference).

    open> {find}right so i need the money within [three days](payout_days at_most) because the landlord wants it by monday and it has to be at least [900](max_amt fits) or theres no point
    offer> {ask}[how often do i pay](repay_freq request) on that
    offer> {find}dont care about the [apr](apr dontcare) just something [with not much paperwork](@text)
    propose> {yes}yes do it

    open> {ask}What is [Helping Hand](loan) [meant to be used for](purpose request)?
    offer> {ask}Am I allowed a [payment break at Christmas](@text request)?
    offer> {reject}I don't care for that one. Next, please.

    open> {resume}I was halfway through applying when the doorbell went, can we pick it up?
    ask:applicant> {fill}[Fatima Zahra Bennani](applicant)
    confirm> {unsure}I'm not certain I can afford it, to be honest.
    confirm> {yes}Okay, yes, {fill}but use [07700 900205](mobile) to reach me.

    open> {chat}I drive a taxi in Greenock, have done for 22 years, and the wife says I should have sorted this out before I turned sixty. {find}Is there anything [suitable for people with irregular earnings](@text)?
    offer> {find}Somewhere around [five years](term_m around) would suit, and not for [a motor](purpose=vehicle not), that's paid off.
    offer> {policy}Have you an office I could walk into?

    open> {change_mine}I've got a new phone, so the number on my application needs to be [07700 900650](mobile).

    open> {off}Who won the snooker last night?
    open> {human}is there a actual human there or just the robot

    open> {find}It's for [a new boiler](purpose=home improvement), or possibly to [pay off the Barclaycard](purpose=debt consolidation or), I haven't decided.
    list> {compare}Does [Bridge](loan) or [Fresh Start](loan) [pay out sooner](payout_days lowest)?
    offer> {find}I'd feel better with one that's [compatible with Islamic finance](@text).
    nomatch> {chat}That's a pity, my cousin in Bradford got one for 3000. {policy}Do you give any free money advice?

    open> {chat}I'm asking on behalf of my lodger who is too proud to ask himself, he's a nice lad, about 30, works nights at the Amazon place and walks four miles each way. {find}Could he borrow for [a scooter](purpose=vehicle) with [a rotten credit score](credit_lvl=poor)?
    offer> {ask}[How does he hand the money over](repay_via request) each time?
    offer> {ask}wud he need [a co signer](guarantor request) cos im not doing it
    offer> {find}Show me one that [doesn't lend so much](max_amt less), he'd only be tempted.

    open> {mine}I put in for a loan about ten days ago and a lady rang to ask for my payslips, which I sent, and since then it has all gone quiet and I don't know if that's good or bad.
    open> {mine}ref is [LN-48893](@reference) if that helps

    open> {start:apply}Right, I have talked it over with my husband and we have been through the figures twice at the kitchen table, and we would like to ask for [£2,750](amount) on the [Big Day](loan) loan.
    ask:months> {fill}[thirty](months) i think
    ask:work> {fill}im [full time at asda](work=employed)
    ask:applicant> {fill}[Danuta Kowalczyk](applicant)
    ask:member> {policy}how much dose it cost to join
    ask:member> {no}no im not one then
    confirm> {yes}thats evrything right
    done> {thank}thanks ever so much x

    open> {list}show every loan for [fair](credit_lvl) credit
    offer> {similar}similar but a [lower rate](apr less)
    offer> {reject}I'm not taking that one
    offer> {similar}same kind of deal over [longer](term_m more)

    open> {start:apply}I'd need [£2500](amount) paid back over [24 months](months)
    confirm> {ask}[how much](amount request) did I ask for again
    done> {no}no thats everything, fingers crossed

    open> {list}all the [vehicle](purpose) loans
    offer> {reject}no, not that {chat}the repayments would sink me

    open> {similar}like [Bridge](loan) but where I can [borrow more](max_amt more)

    open> {start:apply}could you lend me [800 quid](amount)
    offer> {thank}ok, thanks anyway

    open> {human}can I explain my situation to a person

    nomatch> {human}I want a loan officer to look at this

high_street_bank:
  tables:
    accounts:
      noun: account
      columns:
        name: [Everyday, Classic, Globetrotter, Platinum Key, Campus, Basic, Trader, Reward Max, Compass]
        segment: [personal, student, teen, business, premier]
        perks: {several: [cashback, travel insurance, breakdown cover, phone insurance, railcard, lounge access]}
        card_net: [Visa, Mastercard]
        fee_pm: 0..32 £{}
        od_limit: 0..5000 £{}
        fx_fee: yes/no
        blurb: text
    branches:
      noun: branch
      columns:
        name: [Market Square, Old Bank, Quayside, Castle Street, The Parade, Station Road, Northgate, Abbey Green]
        city: [Leeds, Bristol, Cardiff, Glasgow, Birmingham, Newcastle]
        open_on: {several: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]}
        svcs: {several: [coin machine, foreign currency, mortgage adviser, safe deposit, cash machine]}
        closes: time
        park_spaces: 0..40
        step_free: yes/no
        tel: phone
        about: text
  forms:
    switch:
      about: switch to one of our accounts
      slots: {account: accounts, switch_date: date, holder: name, email: email, overdraft: yes/no}
    visit:
      about: book a branch appointment
      slots: {branch: branches, reason: [ID check, mortgage, bereavement, fraud], date: date, time: time, holder: name}
  meanings: |
    segment=personal: private individual; just for me
    segment=student: undergrad; off to uni
    segment=teen: adolescent; secondary school age; youth
    segment=business: sole trader; company; commercial
    segment=premier: high earner; VIP; wealthy
    segment=?: charity; offshore; trust
    perks=cashback: money back on bills; spending rewards
    perks=travel insurance: holiday cover; lost luggage protection
    perks=breakdown cover: RAC; roadside rescue; tow truck
    perks=phone insurance: mobile cover; cracked screen protection
    perks=railcard: cheap trains; a third off fares
    perks=lounge access: Priority Pass; airport comfort
    perks=?: cinema tickets; gym membership; air miles
    card_net=Mastercard: MC; the red and yellow circles
    card_net=?: Amex; Diners; UnionPay
    fee_pm: account charge; subscription
    od_limit: going into the red; buffer
    fx_fee: overseas charges; non-sterling commission
    city=Leeds: West Yorkshire; Headingley
    city=Bristol: Clifton; West Country
    city=Cardiff: Welsh capital; Caerdydd
    city=Glasgow: Scottish; Clydeside
    city=Birmingham: Brum; West Midlands
    city=Newcastle: Tyneside; Geordie land
    city=?: Liverpool; Belfast; Norwich
    open_on=Saturday: Sat; weekend opening
    open_on=Wednesday: Weds; midweek
    open_on=?: Sunday; bank holidays
    svcs=coin machine: change counter; bagged coppers
    svcs=foreign currency: bureau de change; dollars
    svcs=mortgage adviser: home loan expert; remortgage help
    svcs=safe deposit: vault; strongbox
    svcs=cash machine: ATM; cashpoint
    svcs=?: notary; photocopier
    closes: shutting time; last entry
    park_spaces: car park size; bays
    step_free: level entrance; wheelchair friendly
  conversations: |
    open> {chat}My own bank has just shut its last branch round here after I'd been with them 41 years, and I must say I feel rather let down. {find:branches}Have you got one in [Wales](city=Cardiff)?
    offer> {ask:branches}Can I [get in with my walking frame](step_free request)?
    offer> {find:accounts}Good. Now I need an [ordinary account for myself](segment=personal) that [costs as little as possible](fee_pm lowest).
    offer> {policy}Would my pension move across by itself, or do I have to write to people?
    propose> {yes}Yes, I'd like that.
    ask:switch_date> {fill}Not until [the first of next month](switch_date), please.
    ask:holder> {fill}[Mrs Olwen Pritchard](holder)

    open> {find:accounts}We go to Spain a lot and I'm sick of [being charged for using my card abroad](fx_fee not).
    offer> {ask:accounts}[What does it set you back](fee_pm request) each month? {ask}And is [holiday cover](perks=travel insurance request) thrown in?
    offer> {find:accounts}That seems steep, is there a [less expensive](fee_pm less) one?
    offer> {ask:accounts}Does the cover [include people over 70](@text request)?

    open> {find:branches}where can i take [a jar of 2ps and 5ps](svcs=coin machine) in [brum](city=Birmingham)
    offer> {ask:branches}[wot time do they shut](closes request)
    offer> {find:branches}anywhere open [later](closes more)
    offer> {thank}ta

    open> {policy}I think I've left my card in the machine at Tesco. What do I do?
    open> {human}Put me through to somebody, please, I'm panicking.

    open> {find:accounts}My son is [starting his degree](segment=student) in September and he'll be [coming home on the train a lot](perks=railcard).
    offer> {ask:accounts}[How far can he go into the red](od_limit request)?
    offer> {find:accounts}Goodness. I'd prefer a [smaller overdraft](od_limit less) than that.
    offer> {find:branches}And is there a branch for him near [Headingley](city=Leeds)?

    open> {start:visit}[My husband has died](reason=bereavement) and I've been told to bring the certificate in.
    ask:branch> {fill}[Abbey Green](branch) is the one he used.
    ask:date> {chat}The funeral is on the 14th and I have family staying until the weekend after, and I'd rather do it when the house is quiet, {fill}so perhaps [the 22nd](date).
    ask:time> {fill}[Eleven](time) would be all right.
    ask:holder> {fill}[Jean Abernethy](holder)
    confirm> {yes}Yes, dear, that's right.

    open> {ask:accounts}What [extras](perks options) come with your accounts?
    open> {find:accounts}Any with [free cinema tickets](perks=?)?
    nomatch> {find:accounts}Oh well, [money back on my bills](perks=cashback) or [someone to come out when the car dies](perks=breakdown cover or).
    list> {compare:accounts}How does [Reward Max](name) stack up against [Classic](name)?
    list> {pick:accounts}I'll say the [second](@position).

    open> {mine}I was told my switch would be finished by now but my wages went to the old bank. Where has it got to?

    open> {off}Can you top up my Oyster card?

    open> {find:branches}I work Monday to Friday, so it would have to be open on [Saturday](open_on), up in [Scotland](city=Glasgow).
    offer> {ask:branches}Is there [anywhere to leave the car](park_spaces request), {ask}and what [number do I ring](tel request)?
    offer> {start:visit}Book me in there, it's about [buying our first flat](reason=mortgage).
    ask:date> {fill}[this saturday](date) at [9.45](time)
    ask:holder> {fill}[Mei-Ling Chau](holder)
    confirm> {fill}Could it be [10.15](time) instead of [9.45](time not)?

    open> {find:accounts}I've [just gone self employed as a dog groomer](segment=business) and I don't want to pay over [£8](fee_pm at_most) a month.
    offer> {ask:accounts}Does it [link up with bookkeeping software](@text request)?
    offer> {other:accounts}Hmm, have you any others?
    offer> {why_this}I don't see why you've picked that.

    open> {greet}Evening. {count:branches}How many branches have you left in [Bristol](city)? {count:accounts}And how many accounts are under [a fiver](fee_pm below)?
    list> {list:accounts}List them for me.

    open> {chat}My mother's rings have been in a biscuit tin under the stairs since 2011 and next door were burgled last week, so I have not been sleeping. {find:branches}Which branches have [a vault I can keep jewellery in](svcs=safe deposit)?
    list> {find:branches}I [can't manage stairs](step_free), mind.
    offer> {ask:branches}[Which days](open_on request) could I go?
    offer> {policy}Do I need to be a customer to use it?

    open> {start:switch}I've had enough of my bank, move me over to [Everyday](account).
    ask:switch_date> {policy}Will my direct debits bounce while it's happening?
    ask:switch_date> {fill}Then [Monday week](switch_date).
    ask:holder> {fill}[kwame boateng](holder) and its [kboateng@example.com](email)
    ask:overdraft> {no}I'd rather not have the temptation.
    confirm> {yes}Yep, carry on.
    done> {start:visit}I suppose I have to [show you my passport](reason=ID check) somewhere, so book that too, [same name](holder same).

    open> {cancel_mine}I won't be able to make my appointment tomorrow, so give it to somebody else.

    open> {find:accounts}Do you do an [American Express](card_net=?) card with any of them?
    nomatch> {find:accounts}Then anything but [Visa](card_net not). {chat}It never worked when we were in Holland.
    offer> {ask:accounts}[Who is that one aimed at](segment request)?

    open> {off}What's the capital of Australia? It's for the crossword.

    open> {find:accounts}its for my daughter [shes 14](segment=teen) and i want to [see what she spends from my own phone](@text)
    offer> {ask:accounts}is it [visa or mastercard](card_net request)
    offer> {ask:accounts}can i [block gambling and game sites](@text request) on it {policy}and dose she have to come in with me
    propose> {unsure}ill ask her dad hold on

    open> {find:branches}Is there a branch in [Liverpool](city=?)?
    nomatch> {ask:branches}Well, [where](city options) are you?
    open> {find:branches}[Tyneside](city=Newcastle) would do. I need to [pick up some euros](svcs=foreign currency).
    offer> {find:branches}Is there one with [more parking](park_spaces more) in the [same city](city same)?

    open> {change_mine}Could you push my switch back to [the 28th](switch_date)? {chat}My rent goes out on the 25th and I don't trust it.
    confirm> {yes}Perfect.

    open> {help}Is this where I ask questions or have I pressed the wrong thing?
    open> {ask:accounts}I wondered what your [monthly charges](fee_pm range) go from and up to.
    open> {find:accounts}Which has the [biggest overdraft](od_limit highest)?
    offer> {describe:accounts}Go through that one for me slowly.

    open> {chat}I came to this country in January and I am staying with my uncle so I have no bills in my name and two banks have already said no. {find:accounts}Do you have account [for people without credit history](@text)?
    offer> {policy}Which documents you accept for address?
    offer> {start:switch}Please open for me. [Yusuf Demir](holder).
    ask:switch_date> {fill}[tomorrow](switch_date) if can
    ask:email> {why}for what you need email?
    ask:email> {fill}ok [y.demir@example.com](email)
    ask:overdraft> {yes}yes small one please

    open> {find:branches}I only need [a hole in the wall](svcs=cash machine), I don't mind [which town](city dontcare).
    list> {find:branches}Not [Station Road](name not), {chat}they were very rude to me in there.
    list> {undo}Oh, put it back, beggars can't be choosers.

    open> {mine}Can you confirm I'm down for Thursday? My reference is [AP9034](@reference).
    open> {policy}And if I needed to cancel, how much warning do you want?

    open> {find:accounts}I [earn six figures](segment=premier) and would like [somewhere quiet to sit at Heathrow](perks=lounge access).
    list> {compare:accounts}Is [Platinum Key](name) or [Globetrotter](name) the [dearer](fee_pm highest)?
    offer> {find:accounts}I've no use for [mobile cover](perks=phone insurance not), work supplies mine.
    offer> {recap}Read me back my requirements.
    offer> {find:accounts}Drop the [perks](perks forget) altogether.

    open> {start:visit}there are [payments on my statement i never made](reason=fraud) i want to come in to [quayside](branch) [today](date)
    ask:time> {fill}[3pm](time) after the school run starts sorry i mean [2pm](time)
    ask:holder> {ask:branches}is that the one [next to the big boots](@text request)
    open> {resume}ok back to the booking
    ask:holder> {fill}[Summer Lane](holder)
    confirm> {no}no thats wrong
    change> {fill}i need [northgate](branch)

    open> {off}Could you recommend a solicitor for a boundary dispute?

    open> {chat}I'm quite deaf and last time I went into a bank I had to shout my business across the counter with a queue of 10 behind me. {find:branches}Is there somewhere with [a hearing loop and a private room](@text)?
    offer> {ask:branches}Do they have [someone who does home loans](svcs=mortgage adviser request)?
    offer> {repeat}Pardon? It went off the screen.

    open> {find:accounts}I need an overdraft that covers [£1,200](od_limit fits), and I don't object to paying [a tenner](fee_pm around) or so.
    list> {find:accounts}Narrow it to the [two](@top) [cheapest](fee_pm lowest).
    list> {ask:accounts}Does the [top](@position) one [sting you for spending overseas](fx_fee request)?
    list> {restart}Wipe that and start afresh. {find:branches}What's open past [5pm](closes above)?

    open> {policy}How long does a cheque take to clear these days?
    open> {policy}can i pay cash in at the post ofice

    open> {start:switch}Could I transfer everything to the [Compass](account) on [6 May](switch_date)?
    ask:holder> {fill}It's in the name of [Siobhán Ní Bhriain](holder).
    ask:email> {stop}Actually stop there, I've just remembered I'm applying for a mortgage and shouldn't change anything.
    open> {bye}Sorry to waste your time, bye.

    open> {describe:accounts}I saw a poster for the [Sapphire](name=?) account, what is it?
    nomatch> {find:accounts}It said something about [a welcome bonus for joining](@text).
    offer> {similar:accounts}Any more like that?
    offer> {start:switch}That'll do nicely, sign me up.

    open> {cancel_mine}Please call off the switch, [SW48820](@reference). {chat}My old bank has offered me 150 to stay.

    open> {find:branches}I look after my grandson on [Wednesdays](open_on=Wednesday not) so forget those, I want one that does [Fridays](open_on=Friday).
    ask:city> {find:branches}[Wherever you like](@asked dontcare), I have a bus pass.
    offer> {find:branches}Preferably one [with real cashiers and not just machines](@text).
    offer> {ask:branches}[Whereabouts](city request) is that?

    open> {off}sing me a song
    open> {human}Could I have the manager, please?

    open> {chat}I booked to come in about my ID but my daughter, who was going to bring me, has been put on earlies all that week and can't get away until lunchtime. {change_mine}Can we make it [half past two](time)?
    confirm> {yes}That will do, {fill}and put it under [Patricia Nwosu](holder) as she'll be doing the talking.
    done> {ask:branches}Remind me [when](closes request) [Old Bank](name) locks up?

    open> {ask:branches}How many [parking spaces](park_spaces total) do you have altogether in [Leeds](city)?
    open> {find:accounts}Separate question, is there an account that [rounds up my spending into savings](@text)? {find:branches}And a branch [near a bus stop](@text)?

    open> {mine}did my aplication go thru last night, the page froze

    open> {chat}I do the flowers and the money for our chapel and at the moment I keep it all in a cash box, which the new minister was horrified to learn about on Sunday. {find:accounts}Is there an account for [charities](segment=?)?
    nomatch> {find:accounts}Would a [company](segment=business) one do, if it has [two people to sign for things](@text)?
    offer> {ask:accounts}[is it free](fee_pm request)
    offer> {find:branches}And I'd need somewhere to [pay in bags of change](svcs=coin machine) [at the start of the week](open_on=Monday).
    list> {compare:branches}Which [stays open longer](closes highest), [The Parade](name) or [Market Square](name)?
    offer> {describe:branches}Whats it like there

    open> {find:accounts}I have dropped three phones in two years, one of them down the toilet at a wedding, and my wife says the only sensible thing is an account that [covers your mobile](perks=phone insurance).
    offer> {ask:accounts}is there a [limit to how many claims](@text request) lol
    offer> {find:accounts}can i get one for the [same money](fee_pm same) with [more of a buffer](od_limit more)
    propose> {no}nah ill leave it for now

    open> {start:visit}Our fixed rate runs out in the spring and I have been lying awake doing sums, so I think the best thing is if we both come in to [Castle Street](branch) about [the remortgage](reason=mortgage).
    ask:date> {fill}wed [the 17th](date)
    ask:time> {chat}He doesnt finish till 3 {fill}so [4 oclock](time)
    ask:holder> {fill}[Imran Sheikh](holder)
    confirm> {unsure}let me just text him
    confirm> {yes}he says thats fine 👍

    open> {policy}Somebody rang me yesterday claiming to be from your fraud department and wanted the three numbers off the back of my card. I put the phone down, but would you ever really ask for that?
    open> {thank}That's put my mind at rest.

    open> {find:branches}im in a [wheelchair](step_free) wheres the best one in [the west midlands](city=Birmingham)
    offer> {ask:branches}[what can i actualy do there](svcs request)
    offer> {other:branches}whats the next one along

    open> {chat}I keep getting letters about a thing called a packaged account and I can never work out whether I'm being done a favour or being had, if you see what I mean. {ask:accounts}What do you [get for your money](perks request) with [Classic](name)?
    offer> {ask:accounts}whats the [usual monthly fee](fee_pm average) over all of them
    offer> {find:accounts}I'd like a [mastercard](card_net) and no more than [£500](od_limit at_most) of overdraft.
    offer> {pick:accounts}Yes, that's more my sort of thing.
