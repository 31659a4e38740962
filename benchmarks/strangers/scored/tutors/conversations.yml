format: 1
clock: 2030-05-01 12:00
conversations:
  - name: conversation 1
    turns:
      - user: need a maths tutor for my son
        state: {find_tutor: {Subject: Maths}}
        requested: []
      - user: hes doing gcse
        state: {find_tutor: {Subject: Maths, teaches_level: GCSE}}
        requested: []
      - user: cheapest
        state: {find_tutor: {Subject: Maths, teaches_level: GCSE}}
        offer: {Full name: Lucía Penhallow}
      - user: whats their number
        state: {find_tutor: {Subject: Maths, teaches_level: GCSE}}
        requested: [Mobile]
        offer: {Full name: Lucía Penhallow}

  - name: conversation 2
    turns:
      - user: a level physics
        state: {find_tutor: {teaches_level: A-level, Subject: Physics}}
        requested: []
      - user: must do online lessons
        state: {find_tutor: {teaches_level: A-level, Subject: Physics, offersOnline: true}}
        requested: []
        offer: {Full name: Ingrid Olawe}
      - user: how much per hour
        state: {find_tutor: {teaches_level: A-level, Subject: Physics, offersOnline: true}}
        requested: [Rate/hr]
        offer: {Full name: Ingrid Olawe}

  - name: conversation 3
    turns:
      - user: piano or guitar teacher
        state: {find_tutor: {Subject: {any: [Piano, Guitar]}}}
        requested: []
      - user: for an adult
        state: {find_tutor: {Subject: {any: [Piano, Guitar]}, teaches_level: Adult}}
        requested: []
      - user: "under $40 an hour"
        state: {find_tutor: {Subject: {any: [Piano, Guitar]}, teaches_level: Adult, Rate/hr: {below: 40}}}
        requested: []
      - user: dont care what area
        state: {find_tutor: {Subject: {any: [Piano, Guitar]}, teaches_level: Adult, Rate/hr: {below: 40}, Borough: {dontcare: true}}}
        requested: []

  - name: conversation 4
    turns:
      - user: "whats ingrid olawe's email"
        state: {}
        requested: [E-mail]
        offer: {Full name: Ingrid Olawe}
      - user: how long has she been teaching
        state: {}
        requested: [yrsTeaching]
        offer: {Full name: Ingrid Olawe}
      - user: is she police checked
        state: {}
        requested: [police_checked]
        offer: {Full name: Ingrid Olawe}

  - name: conversation 5
    turns:
      - user: biology in riverside
        state: {find_tutor: {Subject: Biology, Borough: Riverside}}
        requested: []
        offer: {Full name: Bethan Sarkis}
      - user: sorry chemistry not biology
        state: {find_tutor: {Subject: Chemistry, Borough: Riverside}}
        requested: []
      - user: ok try northgate
        state: {find_tutor: {Subject: Chemistry, Borough: Northgate}}
        requested: []
        offer: {Full name: Casimir Dunmow}
      - user: whats the rating
        state: {find_tutor: {Subject: Chemistry, Borough: Northgate}}
        requested: [Avg. rating]
        offer: {Full name: Casimir Dunmow}

  - name: conversation 6
    turns:
      - user: someone who speaks spanish
        state: {find_tutor: {Languages spoken: Spanish}}
        requested: []
      - user: with a police check
        state: {find_tutor: {Languages spoken: Spanish, police_checked: true}}
        requested: []
      - user: for coding
        state: {find_tutor: {Languages spoken: Spanish, police_checked: true, Subject: Coding}}
        requested: []
        offer: {Full name: Otto Ravenscar}

  - name: conversation 7
    turns:
      - user: chemsitry tutor
        state: {find_tutor: {Subject: Chemistry}}
        requested: []
      - user: univeristy level
        state: {find_tutor: {Subject: Chemistry, teaches_level: University}}
        requested: []
        offer: {Full name: Hattie Okonedy}
      - user: email and mobile pls
        state: {find_tutor: {Subject: Chemistry, teaches_level: University}}
        requested: [E-mail, Mobile]
        offer: {Full name: Hattie Okonedy}
      - user: ta
        state: {find_tutor: {Subject: Chemistry, teaches_level: University}}
        requested: []

  - name: conversation 8
    turns:
      - user: history
        state: {find_tutor: {Subject: History}}
        requested: []
      - user: at least 10 years experience
        state: {find_tutor: {Subject: History, yrsTeaching: {min: 10}}}
        requested: []
      - user: best rated one
        state: {find_tutor: {Subject: History, yrsTeaching: {min: 10}}}
        offer: {Full name: Marguerite Voll}
      - user: do they teach online
        state: {find_tutor: {Subject: History, yrsTeaching: {min: 10}}}
        requested: [offersOnline]
        offer: {Full name: Marguerite Voll}

  - name: conversation 9
    turns:
      - user: math tutors not in eastfield
        state: {find_tutor: {Subject: Maths, Borough: {not: [Eastfield]}}}
        requested: []
      - user: not westbrook either
        state: {find_tutor: {Subject: Maths, Borough: {not: [Eastfield, Westbrook]}}}
        requested: []
      - user: rated 4.5 or higher
        state: {find_tutor: {Subject: Maths, Borough: {not: [Eastfield, Westbrook]}, Avg. rating: {min: 4.5}}}
        requested: []

  - name: conversation 10
    turns:
      - user: hi there
        state: {}
        requested: []
      - user: guitar lessons
        state: {find_tutor: {Subject: Guitar}}
        requested: []
      - user: sorry kids are screaming
        state: {find_tutor: {Subject: Guitar}}
        requested: []
      - user: old town
        state: {find_tutor: {Subject: Guitar, Borough: Old Town}}
        requested: []
        offer: {Full name: Mateo Grisewood}
      - user: what languages do they speak
        state: {find_tutor: {Subject: Guitar, Borough: Old Town}}
        requested: [Languages spoken]
        offer: {Full name: Mateo Grisewood}

  - name: conversation 11
    turns:
      - user: budget is 30 to 45 dollars
        state: {find_tutor: {Rate/hr: {min: 30, max: 45}}}
        requested: []
      - user: northgate or riverside
        state: {find_tutor: {Rate/hr: {min: 30, max: 45}, Borough: {any: [Northgate, Riverside]}}}
        requested: []
      - user: physics
        state: {find_tutor: {Rate/hr: {min: 30, max: 45}, Borough: {any: [Northgate, Riverside]}, Subject: Physics}}
        requested: []

  - name: conversation 12
    turns:
      - user: most experienced maths tutor you have
        state: {find_tutor: {Subject: Maths}}
        offer: {Full name: Konrad Ashlock}
      - user: what do they charge
        state: {find_tutor: {Subject: Maths}}
        requested: [Rate/hr]
        offer: {Full name: Konrad Ashlock}
      - user: where are they based
        state: {find_tutor: {Subject: Maths}}
        requested: [Borough]
        offer: {Full name: Konrad Ashlock}

  - name: conversation 13
    turns:
      - user: primary piano
        state: {find_tutor: {teaches_level: Primary, Subject: Piano}}
        requested: []
      - user: can we start over
        state: {}
        requested: []
      - user: gcse biology online
        state: {find_tutor: {teaches_level: GCSE, Subject: Biology, offersOnline: true}}
        requested: []
        offer: {Full name: Yusuf Larkham}
      - user: what time are they free from
        state: {find_tutor: {teaches_level: GCSE, Subject: Biology, offersOnline: true}}
        requested: [Free from]
        offer: {Full name: Yusuf Larkham}

  - name: conversation 14
    turns:
      - user: "coding tutor, max $20/hr"
        state: {find_tutor: {Subject: Coding, Rate/hr: {max: 20}}}
        requested: []
      - user: ok i can go up to 40
        state: {find_tutor: {Subject: Coding, Rate/hr: {max: 40}}}
        requested: []
      - user: any level
        state: {find_tutor: {Subject: Coding, Rate/hr: {max: 40}, teaches_level: {dontcare: true}}}
        requested: []

  - name: conversation 15
    turns:
      - user: tell me about felix oduyemi
        state: {}
        offer: {Full name: Felix Oduyemi}
      - user: what subject does he teach
        state: {}
        requested: [Subject]
        offer: {Full name: Felix Oduyemi}
      - user: "and whats mei castellane's rate"
        state: {}
        requested: [Rate/hr]
        offer: {Full name: Mei Castellane}

  - name: conversation 16
    turns:
      - user: tutor who speaks french and german
        state: {find_tutor: {Languages spoken: {all: [French, German]}}}
        requested: []
        offer: {Full name: Marguerite Voll}
      - user: what level do they teach
        state: {find_tutor: {Languages spoken: {all: [French, German]}}}
        requested: [teaches_level]
        offer: {Full name: Marguerite Voll}
      - user: "phone?"
        state: {find_tutor: {Languages spoken: {all: [French, German]}}}
        requested: [Mobile]
        offer: {Full name: Marguerite Voll}

  - name: conversation 17
    turns:
      - user: university tutor in old town
        state: {find_tutor: {teaches_level: University, Borough: Old Town}}
        requested: []
        offer: {Full name: Hattie Okonedy}
      - user: actually anywhere is fine
        state: {find_tutor: {teaches_level: University, Borough: {dontcare: true}}}
        requested: []
      - user: rating above 4.7
        state: {find_tutor: {teaches_level: University, Borough: {dontcare: true}, Avg. rating: {above: 4.7}}}
        requested: []
      - user: whos the least expensive
        state: {find_tutor: {teaches_level: University, Borough: {dontcare: true}, Avg. rating: {above: 4.7}}}
        offer: {Full name: Hattie Okonedy}

  - name: conversation 18
    turns:
      - user: looking for a police checked gcse chemistry tutor under 35 an hr
        state: {find_tutor: {police_checked: true, teaches_level: GCSE, Subject: Chemistry, Rate/hr: {below: 35}}}
        requested: []
        offer: {Full name: Noor Bellweather}
      - user: which borough
        state: {find_tutor: {police_checked: true, teaches_level: GCSE, Subject: Chemistry, Rate/hr: {below: 35}}}
        requested: [Borough]
        offer: {Full name: Noor Bellweather}
      - user: how many years have they taught
        state: {find_tutor: {police_checked: true, teaches_level: GCSE, Subject: Chemistry, Rate/hr: {below: 35}}}
        requested: [yrsTeaching]
        offer: {Full name: Noor Bellweather}

  - name: conversation 19
    turns:
      - user: piano teacher whos free before 10am
        state: {find_tutor: {Subject: Piano, Free from: {below: "10:00"}}}
        requested: []
        offer: {Full name: Saoirse Minamoto}
      - user: money no object
        state: {find_tutor: {Subject: Piano, Free from: {below: "10:00"}, Rate/hr: {dontcare: true}}}
        requested: []
        offer: {Full name: Saoirse Minamoto}
      - user: can i get their email
        state: {find_tutor: {Subject: Piano, Free from: {below: "10:00"}, Rate/hr: {dontcare: true}}}
        requested: [E-mail]
        offer: {Full name: Saoirse Minamoto}

  - name: conversation 20
    turns:
      - user: arabic or hindi speaker
        state: {find_tutor: {Languages spoken: {any: [Arabic, Hindi]}}}
        requested: []
      - user: more than 5 yrs teaching
        state: {find_tutor: {Languages spoken: {any: [Arabic, Hindi]}, yrsTeaching: {above: 5}}}
        requested: []
      - user: a-level
        state: {find_tutor: {Languages spoken: {any: [Arabic, Hindi]}, yrsTeaching: {above: 5}, teaches_level: A-level}}
        requested: []
        offer: {Full name: Dev Harkaway}
      - user: does he do online
        state: {find_tutor: {Languages spoken: {any: [Arabic, Hindi]}, yrsTeaching: {above: 5}, teaches_level: A-level}}
        requested: [offersOnline]
        offer: {Full name: Dev Harkaway}
