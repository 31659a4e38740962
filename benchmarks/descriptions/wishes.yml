# For each table: wishes, with words of the sentence that meets each, and messages that none meets.
cakes:
  answerable:
    - {question: "my son is absolutely obsessed with dinosaurs, got anything?", answer: "dinosaur"}
    - {question: "is there one you can put a photo on", answer: "print a photo"}
    - {question: "I saw one in your window where all the sweets fall out when you cut it, which is that?", answer: "tumble"}
    - {question: "something for a boy who loves space", answer: "rocket"}
    - {question: "she's mad about unicorns", answer: "unicorn"}
    - {question: "anything soccer themed", answer: "football"}
    - {question: "one that I can freeze", answer: "Freezes"}
    - {question: "something for a bookworm", answer: "stack of books"}
    - {question: "do you have a noah's ark one", answer: "animals climb"}
    - {question: "I'd like it in the shape of a heart", answer: "Heart-shaped"}
    - {question: "something with real gold on it", answer: "gold leaf"}
    - {question: "pre-sliced for work", answer: "ready cut"}
    - {question: "like a yule log", answer: "rolled sponge"}
    - {question: "with baby shoes on top", answer: "booties"}
    - {question: "is there a tiramisu", answer: "tiramisu"}
    - {question: "fireworks on top would be fun", answer: "sparklers"}
  unanswerable:
    - how many calories in a slice?
    - random q but do you know a good dj round here
    - anything with a pirate theme
    - one shaped like a handbag
    - do you do cupcakes
    - something with minecraft on it
    - is there parking outside
    - my train was so late this morning
    - I've had a really long day
    - what's the weather like tomorrow
    - are you a robot
    - sorry the dog was barking
    - can you do my homework
    - my sister recommended you
cars:
  answerable:
    - {question: "My husband uses a wheelchair, is there anything with a ramp?", answer: "wheelchair"}
    - {question: "baby number four on the way so we need 7 seats", answer: "seven-seater"}
    - {question: "drove past on sunday and there was a yellow one out front, which is that", answer: "Yellow"}
    - {question: "cheap to insure for my daughter", answer: "insurance"}
    - {question: "something good in the snow", answer: "winter pack"}
    - {question: "I need to carry bicycles", answer: "bike rack"}
    - {question: "one that suits my labrador", answer: "dog guard"}
    - {question: "I'm a driving instructor", answer: "dual controls"}
    - {question: "with a really good sound system", answer: "stereo"}
    - {question: "anything still under guarantee", answer: "warranty"}
    - {question: "something to keep the kids entertained in the back", answer: "screens"}
    - {question: "has any got a dashcam", answer: "dash cams"}
    - {question: "comes with a home charger", answer: "wallbox"}
    - {question: "only one previous owner", answer: "One owner"}
    - {question: "a purple one", answer: "Purple"}
    - {question: "for going off road", answer: "all-terrain"}
  unanswerable:
    - whats the top speed
    - did you see who won the snooker last night
    - anything with a sunroof
    - one with a fridge in it
    - left hand drive
    - do you sell motorbikes
    - can I get finance
    - my neighbour is driving me mad
    - just got back from holiday
    - tell me a joke
    - what time is it in Tokyo
    - I hate mondays
    - where can I get a coffee
    - the sky is so blue today
classes:
  answerable:
    - {question: "I'm 5 months pregnant, is there one meant for that?", answer: "pregnancy"}
    - {question: "GP told me to find something to help with my bad back", answer: "back pain"}
    - {question: "is there anywhere i can learn salsa", answer: "salsa"}
    - {question: "I'm scared of the water", answer: "nervous of water"}
    - {question: "my gran keeps falling over", answer: "prevent falls"}
    - {question: "something gentle on my arthritic knees", answer: "joints"}
    - {question: "can I bring my newborn to anything", answer: "baby along"}
    - {question: "I'm deaf, any with sign language", answer: "BSL"}
    - {question: "training for a triathlon", answer: "triathletes"}
    - {question: "ladies only", answer: "Women-only"}
    - {question: "anything outside", answer: "Outdoors"}
    - {question: "ballroom", answer: "Waltz"}
    - {question: "my little girl wants to be a ballerina", answer: "ballet"}
    - {question: "powerlifting", answer: "deadlift"}
    - {question: "hot yoga", answer: "heated studio"}
    - {question: "boxing where nobody hits me", answer: "Non-contact"}
  unanswerable:
    - what's the instructor called?
    - is it going to rain later do you know
    - anything with trampolines
    - do you do fencing
    - is there a sauna
    - horse riding
    - are there lockers
    - my boss is so annoying
    - I just had pizza for lunch
    - who is the prime minister
    - hang on, someone's at the door
    - how do I fix my printer
    - can you book me a flight
    - I'll be back in a bit
