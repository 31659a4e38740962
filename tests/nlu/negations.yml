# Model-labelled messages to tests/tours, said on Wednesday 1 May 2030. Keep them out of the phrasings.
turned:
  "doesn't cost more than £15": {"price": {"max": 15}}
  "I don't want to pay over 20": {"price": {"max": 20}}
  "nothing that leaves before 9": {"departure_time": {"min": "09:00"}}
  "can't be later than friday": {"date": {"max": "2030-05-03"}}
  "not rated below 4": {"rating": {"min": 4}}
  "a tour that won't set me back more than £30": {"price": {"max": 30}}
  "we really can't justify spending above £45": {"price": {"max": 45}}
  "please don't show me anything over £25": {"price": {"max": 25}}
  "the price mustn't exceed £60": {"price": {"max": 60}}
  "no way am I paying more than 35 quid": {"price": {"max": 35}}
  "I'd hate to spend more than £50": {"price": {"max": 50}}
  "nothing dearer than £18 thanks": {"price": {"max": 18}}
  "i dont think we could afford over £40": {"price": {"max": 40}}
  "skip the ones that cost less than £10": {"price": {"min": 10}}
  "I wouldn't trust one with a rating under 3.5": {"rating": {"min": 3.5}}
  "its rating should never be lower than 4.2": {"rating": {"min": 4.2}}
  "none of the tours rated under 4 please": {"rating": {"min": 4}}
  "we can't set off before 10am": {"departure_time": {"min": "10:00"}}
  "I don't want to be leaving after 4pm": {"departure_time": {"max": "16:00"}}
  "a tour that doesn't depart earlier than 8:30": {"departure_time": {"min": "08:30"}}
  "it shouldn't leave any later than 2pm": {"departure_time": {"max": "14:00"}}
  "we won't be in town before friday": {"date": {"min": "2030-05-03"}}
  "I'm not around after 10 May": {"date": {"max": "2030-05-10"}}
  "don't give me any dates before 6 May": {"date": {"min": "2030-05-06"}}
  "with parking, and it can't cost over £22": {"parking": true, "price": {"max": 22}}
  "not rated under 4 and not costing over £30": {"rating": {"min": 4}, "price": {"max": 30}}
  "it's not allowed to cost above £28": {"price": {"max": 28}}
  "I'd sooner not fork out more than £32": {"price": {"max": 32}}
  "let's not go over £40": {"price": {"max": 40}}
  "we don't want any tour that is under £12": {"price": {"min": 12}}
  "I won't book anything rated lower than 3.8": {"rating": {"min": 3.8}}
  "the kids can't be up to leave before 9:30": {"departure_time": {"min": "09:30"}}
  "no tours departing after 5pm please": {"departure_time": {"max": "17:00"}}
  "it can't be before sunday": {"date": {"min": "2030-05-05"}}
  "I am unable to come after 12 May": {"date": {"max": "2030-05-12"}}
  "make sure it isn't more than £19": {"price": {"max": 19}}
untouched:
  "no parking and over £30": {"parking": false, "price": {"above": 30}}
  "I don't mind paying more than 30": {"price": {"above": 30}}
  "a tour without parking under £20": {"parking": false, "price": {"below": 20}}
  "I don't have much money so under £15": {"price": {"below": 15}}
  "no, more than £25": {"price": {"above": 25}}
  "I'm not an early bird, leaving after 11am": {"departure_time": {"above": "11:00"}}
  "why not something rated above 4": {"rating": {"above": 4}}
  "we can't stay long so before friday": {"date": {"below": "2030-05-03"}}
  "I wouldn't object to leaving before 8am": {"departure_time": {"below": "08:00"}}
  "not sure really, maybe less than £40": {"price": {"below": 40}}
  "it's no trouble if it departs after 3pm": {"departure_time": {"above": "15:00"}}
  "doesn't cost over £50 and is rated above 4": {"price": {"max": 50}, "rating": {"above": 4}}
  "a tour that costs more than £15": {"price": {"above": 15}}
  "I want to leave before 9am": {"departure_time": {"below": "09:00"}}
  "I don't drive, so leaving after 10am": {"departure_time": {"above": "10:00"}}
  "we aren't millionaires so less than £25": {"price": {"below": 25}}
  "don't mind spending over £50": {"price": {"above": 50}}
  "I didn't like that one, show me something under £30": {"price": {"below": 30}}
  "can't do mornings so after 1pm": {"departure_time": {"above": "13:00"}}
  "I don't need parking but it should be rated above 4": {"rating": {"above": 4}, "parking": {"dontcare": true}}
  "we wouldn't mind leaving before 8": {"departure_time": {"below": "08:00"}}
  "I haven't booked yet and want one after 8 May": {"date": {"above": "2030-05-08"}}
  "money isn't tight, over £45 is good": {"price": {"above": 45}}
  "couldn't you find me one under £20": {"price": {"below": 20}}
