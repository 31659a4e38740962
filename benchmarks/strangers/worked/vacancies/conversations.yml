format: 1
clock: 2030-03-01 12:00
conversations:
  - name: the best paid
    turns:
      - user: any engineering jobs
        state: {find_vacancy: {dept: Engineering}}
        requested: []
      - user: permanent only
        state: {find_vacancy: {dept: Engineering, contractType: permanent}}
        requested: []
      - user: which pays the most
        state: {find_vacancy: {dept: Engineering, contractType: permanent}}
        offer: {jobTitle: Platform Lead}
      - user: wheres it based
        state: {find_vacancy: {dept: Engineering, contractType: permanent}}
        requested: [office_loc]
        offer: {jobTitle: Platform Lead}

  - name: a salary floor
    turns:
      - user: looking for something in london over 50k
        state: {find_vacancy: {office_loc: London, salary_gbp: {above: 50000}}}
        requested: []
      - user: marketing
        state: {find_vacancy: {office_loc: London, salary_gbp: {above: 50000}, dept: Marketing}}
        requested: []
        offer: {jobTitle: Brand Manager}
      - user: when do applications close
        state: {find_vacancy: {office_loc: London, salary_gbp: {above: 50000}, dept: Marketing}}
        requested: [closing_date]
        offer: {jobTitle: Brand Manager}

  - name: needs a visa
    turns:
      - user: i need visa sponsorship
        state: {find_vacancy: {visaSponsorship: true}}
        requested: []
      - user: leeds or manchester
        state: {find_vacancy: {visaSponsorship: true, office_loc: {any: [Leeds, Manchester]}}}
        requested: []
      - user: in finance
        state: {find_vacancy: {visaSponsorship: true, office_loc: {any: [Leeds, Manchester]}, dept: Finance}}
        requested: []
        offer: {jobTitle: Management Accountant}
      - user: whats the salary
        state: {find_vacancy: {visaSponsorship: true, office_loc: {any: [Leeds, Manchester]}, dept: Finance}}
        requested: [salary_gbp]
        offer: {jobTitle: Management Accountant}

  - name: names a row
    turns:
      - user: whats the pay for the fleet supervisor job
        state: {}
        requested: [salary_gbp]
        offer: {jobTitle: Fleet Supervisor}
      - user: how many hours
        state: {}
        requested: [hrs_pw]
        offer: {jobTitle: Fleet Supervisor}
      - user: who do i email
        state: {}
        requested: [recruiter_email]
        offer: {jobTitle: Fleet Supervisor}

  - name: works from home
    turns:
      - user: want to work from home
        state: {find_vacancy: {work_mode: remote}}
        requested: []
      - user: "30 hours a week or less"
        state: {find_vacancy: {work_mode: remote, hrs_pw: {max: 30}}}
        requested: []
      - user: not freelance
        state: {find_vacancy: {work_mode: remote, hrs_pw: {max: 30}, contractType: {not: [freelance]}}}
        requested: []

  - name: corrects the city
    turns:
      - user: sales roles in bristol
        state: {find_vacancy: {dept: Sales, office_loc: Bristol}}
        requested: []
        offer: {jobTitle: Telesales Agent}
      - user: sorry glasgow not bristol
        state: {find_vacancy: {dept: Sales, office_loc: Glasgow}}
        requested: []
        offer: {jobTitle: Territory Rep}
      - user: how much experience do they want
        state: {find_vacancy: {dept: Sales, office_loc: Glasgow}}
        requested: [min_exp_years]
        offer: {jobTitle: Territory Rep}

  - name: typos
    turns:
      - user: intership
        state: {find_vacancy: {contractType: internship}}
        requested: []
      - user: in manchster
        state: {find_vacancy: {contractType: internship, office_loc: Manchester}}
        requested: []
        offer: {jobTitle: Summer Coder}
      - user: what skills do i need
        state: {find_vacancy: {contractType: internship, office_loc: Manchester}}
        requested: [skills]
        offer: {jobTitle: Summer Coder}
      - user: thx
        state: {find_vacancy: {contractType: internship, office_loc: Manchester}}
        requested: []

  - name: two skills
    turns:
      - user: jobs using python and sql
        state: {find_vacancy: {skills: {all: [Python, SQL]}}}
        requested: []
      - user: location doesnt matter
        state: {find_vacancy: {skills: {all: [Python, SQL]}, office_loc: {dontcare: true}}}
        requested: []
      - user: hybrid
        state: {find_vacancy: {skills: {all: [Python, SQL]}, office_loc: {dontcare: true}, work_mode: hybrid}}
        requested: []
        offer: {jobTitle: Backend Developer}
      - user: do they sponsor visas
        state: {find_vacancy: {skills: {all: [Python, SQL]}, office_loc: {dontcare: true}, work_mode: hybrid}}
        requested: [visaSponsorship]
        offer: {jobTitle: Backend Developer}

  - name: a salary range
    turns:
      - user: salary between 30k and 45k
        state: {find_vacancy: {salary_gbp: {min: 30000, max: 45000}}}
        requested: []
      - user: anywhere but london
        state: {find_vacancy: {salary_gbp: {min: 30000, max: 45000}, office_loc: {not: [London]}}}
        requested: []
      - user: and not glasgow
        state: {find_vacancy: {salary_gbp: {min: 30000, max: 45000}, office_loc: {not: [London, Glasgow]}}}
        requested: []

  - name: an aside
    turns:
      - user: hiya
        state: {}
        requested: []
      - user: temp work in leeds
        state: {find_vacancy: {contractType: temporary, office_loc: Leeds}}
        requested: []
      - user: hang on someones at the door
        state: {find_vacancy: {contractType: temporary, office_loc: Leeds}}
        requested: []
      - user: logistics
        state: {find_vacancy: {contractType: temporary, office_loc: Leeds, dept: Logistics}}
        requested: []
        offer: {jobTitle: Warehouse Picker}

  - name: a closing date
    turns:
      - user: finance vacancies closing after 1 april
        state: {find_vacancy: {dept: Finance, closing_date: {above: "2030-04-01"}}}
        requested: []
      - user: "at least £40,000"
        state: {find_vacancy: {dept: Finance, closing_date: {above: "2030-04-01"}, salary_gbp: {min: 40000}}}
        requested: []
        offer: {jobTitle: Head of Treasury}
      - user: how much holiday do you get
        state: {find_vacancy: {dept: Finance, closing_date: {above: "2030-04-01"}, salary_gbp: {min: 40000}}}
        requested: [holidayDays]
        offer: {jobTitle: Head of Treasury}

  - name: no experience
    turns:
      - user: "just graduated, need something with 0 years experience"
        state: {find_vacancy: {min_exp_years: 0}}
        requested: []
      - user: any department
        state: {find_vacancy: {min_exp_years: 0, dept: {dontcare: true}}}
        requested: []
      - user: highest salary
        state: {find_vacancy: {min_exp_years: 0, dept: {dontcare: true}}}
        offer: {jobTitle: Junior Programmer}

  - name: holiday
    turns:
      - user: permanent job with at least 28 days holiday
        state: {find_vacancy: {contractType: permanent, holidayDays: {min: 28}}}
        requested: []
      - user: hybrid or remote
        state: {find_vacancy: {contractType: permanent, holidayDays: {min: 28}, work_mode: {any: [hybrid, remote]}}}
        requested: []
      - user: glasgow
        state: {find_vacancy: {contractType: permanent, holidayDays: {min: 28}, work_mode: {any: [hybrid, remote]}, office_loc: Glasgow}}
        requested: []
        offer: {jobTitle: Data Wrangler}

  - name: starts over
    turns:
      - user: support jobs bristol
        state: {find_vacancy: {dept: Support, office_loc: Bristol}}
        requested: []
        offer: {jobTitle: Service Desk Manager}
      - user: lets start over
        state: {}
        requested: []
      - user: freelance marketing
        state: {find_vacancy: {contractType: freelance, dept: Marketing}}
        requested: []
        offer: {jobTitle: Content Writer}
      - user: "pay and hours?"
        state: {find_vacancy: {contractType: freelance, dept: Marketing}}
        requested: [salary_gbp, hrs_pw]
        offer: {jobTitle: Content Writer}

  - name: lowers the floor
    turns:
      - user: logistics paying more than 60000
        state: {find_vacancy: {dept: Logistics, salary_gbp: {above: 60000}}}
        requested: []
      - user: ok more than 40000 then
        state: {find_vacancy: {dept: Logistics, salary_gbp: {above: 40000}}}
        requested: []
        offer: {jobTitle: Supply Planner}
      - user: is that permanent
        state: {find_vacancy: {dept: Logistics, salary_gbp: {above: 40000}}}
        requested: [contractType]
        offer: {jobTitle: Supply Planner}

  - name: names a second row
    turns:
      - user: tell me about the backend developer role
        state: {}
        offer: {jobTitle: Backend Developer}
      - user: "deadline?"
        state: {}
        requested: [closing_date]
        offer: {jobTitle: Backend Developer}
      - user: what does android developer pay
        state: {}
        requested: [salary_gbp]
        offer: {jobTitle: Android Developer}

  - name: the fewest hours
    turns:
      - user: im good with excel
        state: {find_vacancy: {skills: Excel}}
        requested: []
      - user: nothing on-site
        state: {find_vacancy: {skills: Excel, work_mode: {not: [on-site]}}}
        requested: []
      - user: the one with the fewest hours
        state: {find_vacancy: {skills: Excel, work_mode: {not: [on-site]}}}
        offer: {jobTitle: Bookkeeper}

  - name: drops the city
    turns:
      - user: on site job in manchester
        state: {find_vacancy: {work_mode: on-site, office_loc: Manchester}}
        requested: []
      - user: actually i dont mind which city
        state: {find_vacancy: {work_mode: on-site, office_loc: {dontcare: true}}}
        requested: []
      - user: something that involves driving
        state: {find_vacancy: {work_mode: on-site, office_loc: {dontcare: true}, skills: driving}}
        requested: []

  - name: all at once
    turns:
      - user: "perm engineering job in bristol, 55k minimum"
        state: {find_vacancy: {contractType: permanent, dept: Engineering, office_loc: Bristol, salary_gbp: {min: 55000}}}
        requested: []
        offer: {jobTitle: Android Developer}
      - user: do they offer visa sponsorship
        state: {find_vacancy: {contractType: permanent, dept: Engineering, office_loc: Bristol, salary_gbp: {min: 55000}}}
        requested: [visaSponsorship]
        offer: {jobTitle: Android Developer}
      - user: recruiters email pls
        state: {find_vacancy: {contractType: permanent, dept: Engineering, office_loc: Bristol, salary_gbp: {min: 55000}}}
        requested: [recruiter_email]
        offer: {jobTitle: Android Developer}

  - name: little experience
    turns:
      - user: marketing or sales
        state: {find_vacancy: {dept: {any: [Marketing, Sales]}}}
        requested: []
      - user: needing no more than 2 yrs experience
        state: {find_vacancy: {dept: {any: [Marketing, Sales]}, min_exp_years: {max: 2}}}
        requested: []
      - user: which one closes soonest
        state: {find_vacancy: {dept: {any: [Marketing, Sales]}, min_exp_years: {max: 2}}}
        offer: {jobTitle: Telesales Agent}
      - user: what kind of contract is it
        state: {find_vacancy: {dept: {any: [Marketing, Sales]}, min_exp_years: {max: 2}}}
        requested: [contractType]
        offer: {jobTitle: Telesales Agent}
