format: 1
clock: 2030-06-03 12:00
conversations:
  - name: conversation 1
    turns:
      - user: any comedy on
        state: {find_event: {Category: comedy}}
        requested: []
      - user: under a tenner
        state: {find_event: {Category: comedy, "Ticket £": {below: 10}}}
        requested: []
      - user: at the cellar
        state: {find_event: {Category: comedy, "Ticket £": {below: 10}, Venue: The Cellar}}
        requested: []
        offer: {Event: Open Mic Mayhem}
      - user: what time does it start
        state: {find_event: {Category: comedy, "Ticket £": {below: 10}, Venue: The Cellar}}
        requested: [Starts]
        offer: {Event: Open Mic Mayhem}

  - name: conversation 2
    turns:
      - user: whats on 8th june
        state: {find_event: {event_date: "2030-06-08"}}
        requested: []
      - user: something outdoors
        state: {find_event: {event_date: "2030-06-08", isOutdoor: true}}
        requested: []
      - user: cheapest
        state: {find_event: {event_date: "2030-06-08", isOutdoor: true}}
        offer: {Event: Makers and Bakers}
      - user: how long does it go on for
        state: {find_event: {event_date: "2030-06-08", isOutdoor: true}}
        requested: ["Length (mins)"]
        offer: {Event: Makers and Bakers}

  - name: conversation 3
    turns:
      - user: how much are tickets for the paper crown
        state: {}
        requested: ["Ticket £"]
        offer: {Event: The Paper Crown}
      - user: "any seats left?"
        state: {}
        requested: [seats_left]
        offer: {Event: The Paper Crown}
      - user: box office number pls
        state: {}
        requested: [Box office tel]
        offer: {Event: The Paper Crown}

  - name: conversation 4
    turns:
      - user: music or theatre
        state: {find_event: {Category: {any: [music, theatre]}}}
        requested: []
      - user: starting after 8pm
        state: {find_event: {Category: {any: [music, theatre]}, Starts: {above: "20:00"}}}
        requested: []
      - user: dont mind the venue
        state: {find_event: {Category: {any: [music, theatre]}, Starts: {above: "20:00"}, Venue: {dontcare: true}}}
        requested: []

  - name: conversation 5
    turns:
      - user: workshops at the library
        state: {find_event: {Category: workshop, Venue: Central Library}}
        requested: []
      - user: sorry i meant arts centre
        state: {find_event: {Category: workshop, Venue: Arts Centre}}
        requested: []
      - user: the shorter one
        state: {find_event: {Category: workshop, Venue: Arts Centre}}
        offer: {Event: Clay for Beginners}
      - user: what date is that
        state: {find_event: {Category: workshop, Venue: Arts Centre}}
        requested: [event_date]
        offer: {Event: Clay for Beginners}

  - name: conversation 6
    turns:
      - user: free events
        state: {find_event: {"Ticket £": 0}}
        requested: []
      - user: not markets
        state: {find_event: {"Ticket £": 0, Category: {not: [market]}}}
        requested: []
      - user: no sport either
        state: {find_event: {"Ticket £": 0, Category: {not: [market, sport]}}}
        requested: []

  - name: conversation 7
    turns:
      - user: my mum uses a wheelchair so needs to be step free
        state: {find_event: {"Step-free?": true}}
        requested: []
      - user: with a hearing loop
        state: {find_event: {"Step-free?": true, Accessibility aids: hearing loop}}
        requested: []
      - user: shed like a talk
        state: {find_event: {"Step-free?": true, Accessibility aids: hearing loop, Category: talk}}
        requested: []

  - name: conversation 8
    turns:
      - user: theater at the corn exchnage
        state: {find_event: {Category: theatre, Venue: Corn Exchange}}
        requested: []
      - user: max 25 quid
        state: {find_event: {Category: theatre, Venue: Corn Exchange, "Ticket £": {max: 25}}}
        requested: []
        offer: {Event: The Paper Crown}
      - user: is there an age limit
        state: {find_event: {Category: theatre, Venue: Corn Exchange, "Ticket £": {max: 25}}}
        requested: [minAge]
        offer: {Event: The Paper Crown}
      - user: great thanks
        state: {find_event: {Category: theatre, Venue: Corn Exchange, "Ticket £": {max: 25}}}
        requested: []

  - name: conversation 9
    turns:
      - user: hey
        state: {}
        requested: []
      - user: anything on this friday
        state: {find_event: {event_date: "2030-06-07"}}
        requested: []
      - user: live music
        state: {find_event: {event_date: "2030-06-07", Category: music}}
        requested: []
        offer: {Event: Velvet Static}
      - user: where is it
        state: {find_event: {event_date: "2030-06-07", Category: music}}
        requested: [Venue]
        offer: {Event: Velvet Static}

  - name: conversation 10
    turns:
      - user: tickets between 10 and 20 pounds
        state: {find_event: {"Ticket £": {min: 10, max: 20}}}
        requested: []
      - user: indoors
        state: {find_event: {"Ticket £": {min: 10, max: 20}, isOutdoor: false}}
        requested: []
      - user: anywhere except the cellar
        state: {find_event: {"Ticket £": {min: 10, max: 20}, isOutdoor: false, Venue: {not: [The Cellar]}}}
        requested: []

  - name: conversation 11
    turns:
      - user: stuff at mill park
        state: {find_event: {Venue: Mill Park}}
        requested: []
      - user: the dog just ate my sandwich
        state: {find_event: {Venue: Mill Park}}
        requested: []
      - user: sport
        state: {find_event: {Venue: Mill Park, Category: sport}}
        requested: []
      - user: before june 20
        state: {find_event: {Venue: Mill Park, Category: sport, event_date: {below: "2030-06-20"}}}
        requested: []
        offer: {Event: Riverbank Dash}

  - name: conversation 12
    turns:
      - user: is midnight orchard outdoors
        state: {}
        requested: [isOutdoor]
        offer: {Event: Midnight Orchard}
      - user: is it step free
        state: {}
        requested: ["Step-free?"]
        offer: {Event: Midnight Orchard}
      - user: "date and start time?"
        state: {}
        requested: [event_date, Starts]
        offer: {Event: Midnight Orchard}

  - name: conversation 13
    turns:
      - user: talks no longer than an hour
        state: {find_event: {Category: talk, "Length (mins)": {max: 60}}}
        requested: []
      - user: on the 18th of june
        state: {find_event: {Category: talk, "Length (mins)": {max: 60}, event_date: "2030-06-18"}}
        requested: []
        offer: {Event: Bees and Us}
      - user: how much
        state: {find_event: {Category: talk, "Length (mins)": {max: 60}, event_date: "2030-06-18"}}
        requested: ["Ticket £"]
        offer: {Event: Bees and Us}

  - name: conversation 14
    turns:
      - user: markets at the bandstand
        state: {find_event: {Category: market, Venue: Bandstand}}
        requested: []
        offer: {Event: Lantern Bazaar}
      - user: never mind start again
        state: {}
        requested: []
      - user: comedy with sign language
        state: {find_event: {Category: comedy, Accessibility aids: sign language}}
        requested: []

  - name: conversation 15
    turns:
      - user: "music at the corn exchange under £20"
        state: {find_event: {Category: music, Venue: Corn Exchange, "Ticket £": {below: 20}}}
        requested: []
      - user: "fine under £30"
        state: {find_event: {Category: music, Venue: Corn Exchange, "Ticket £": {below: 30}}}
        requested: []
        offer: {Event: Strings by Candlelight}
      - user: how many seats are left
        state: {find_event: {Category: music, Venue: Corn Exchange, "Ticket £": {below: 30}}}
        requested: [seats_left]
        offer: {Event: Strings by Candlelight}

  - name: conversation 16
    turns:
      - user: "taking a big group, need at least 100 seats"
        state: {find_event: {seats_left: {min: 100}}}
        requested: []
      - user: theatre
        state: {find_event: {seats_left: {min: 100}, Category: theatre}}
        requested: []
      - user: price isnt an issue
        state: {find_event: {seats_left: {min: 100}, Category: theatre, "Ticket £": {dontcare: true}}}
        requested: []
      - user: which is the longest
        state: {find_event: {seats_left: {min: 100}, Category: theatre, "Ticket £": {dontcare: true}}}
        offer: {Event: The Tin Admiral}

  - name: conversation 17
    turns:
      - user: something on june 15
        state: {find_event: {event_date: "2030-06-15"}}
        requested: []
      - user: that starts before noon
        state: {find_event: {event_date: "2030-06-15", Starts: {below: "12:00"}}}
        requested: []
      - user: actually make that june 6
        state: {find_event: {event_date: "2030-06-06", Starts: {below: "12:00"}}}
        requested: []
        offer: {Event: Clay for Beginners}
      - user: what sort of event is it
        state: {find_event: {event_date: "2030-06-06", Starts: {below: "12:00"}}}
        requested: [Category]
        offer: {Event: Clay for Beginners}

  - name: conversation 18
    turns:
      - user: tell me about vinyl swap
        state: {}
        offer: {Event: Vinyl Swap}
      - user: whats the venue
        state: {}
        requested: [Venue]
        offer: {Event: Vinyl Swap}
      - user: and how much is lino printing
        state: {}
        requested: ["Ticket £"]
        offer: {Event: Lino Printing}

  - name: conversation 19
    turns:
      - user: arts centre or bandstand
        state: {find_event: {Venue: {any: [Arts Centre, Bandstand]}}}
        requested: []
      - user: any kind of event really
        state: {find_event: {Venue: {any: [Arts Centre, Bandstand]}, Category: {dontcare: true}}}
        requested: []
      - user: most expensive one
        state: {find_event: {Venue: {any: [Arts Centre, Bandstand]}, Category: {dontcare: true}}}
        offer: {Event: Lino Printing}
      - user: who do i ring to book
        state: {find_event: {Venue: {any: [Arts Centre, Bandstand]}, Category: {dontcare: true}}}
        requested: [Box office tel]
        offer: {Event: Lino Printing}

  - name: conversation 20
    turns:
      - user: a play with captions and audio description
        state: {find_event: {Category: theatre, Accessibility aids: {all: [captions, audio description]}}}
        requested: []
      - user: after 1 july
        state: {find_event: {Category: theatre, Accessibility aids: {all: [captions, audio description]}, event_date: {above: "2030-07-01"}}}
        requested: []
        offer: {Event: The Tin Admiral}
      - user: whats the minimum age
        state: {find_event: {Category: theatre, Accessibility aids: {all: [captions, audio description]}, event_date: {above: "2030-07-01"}}}
        requested: [minAge]
        offer: {Event: The Tin Admiral}
