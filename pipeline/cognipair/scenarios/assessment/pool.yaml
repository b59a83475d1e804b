# The assessment's scenarios. `trait` is the one that a scenario is asked for.
#
# A loading says how much more an option appeals to someone high in a trait, from -1 to 1. The loadings are
# model-labelled: chosen from the wording, and not fitted on people.
#
# Journals name an option by its letter. Raise the version when an option moves or changes its meaning.
version: 1
scenarios:
  - id: night_market
    title: The night market
    domain: travel
    trait: openness
    situation: >-
      Your train is cancelled, and you have one evening in a town whose language you cannot read. Lanterns
      are coming on along the river, and you are hungry.
    options:
      - text: Pick up bread and cheese, and sort out tomorrow's trains in my room.
        loadings: {openness: -0.5, conscientiousness: 0.5, extraversion: -0.5}
        follow_up: What makes an unplanned evening a good one for you?
      - text: Follow the smoke to a stall and point at something I cannot name.
        loadings: {openness: 1, neuroticism: -0.5}
        follow_up: What is the best thing that you ever ate, or did, without knowing what it was?
      - text: Join the long table where the locals are, and have whatever they are having.
        loadings: {openness: 0.5, extraversion: 1}
        follow_up: How do you get along with people when you share no words?
      - text: Find a dish that I know and love, and see how they make it here.
        loadings: {openness: -1}
        follow_up: Which dish do you look for wherever you are, and why that one?

  - id: spare_room
    title: The spare room
    domain: home
    trait: openness
    situation: >-
      A lodger moves out and leaves you an empty room with a north light. For once there is a little money
      to spend on it.
    options:
      - text: Make it a studio for a craft that I have never tried.
        loadings: {openness: 1, extraversion: -0.5}
        follow_up: Which craft would you start with, and what draws you to it?
      - text: Fit good shelves, so that everything in the house at last has its place.
        loadings: {openness: -1, conscientiousness: 1}
        follow_up: What changes for you when a home is in order?
      - text: Make it a snug, with the old sofa and the films that I know by heart.
        loadings: {openness: -1, conscientiousness: -0.5}
        follow_up: What do you get from a story when you already know the end?
      - text: Turn it into a tiny theatre, and invite friends to put on odd evenings.
        loadings: {openness: 1, extraversion: 1}
        follow_up: What would be on the bill for the opening night?

  - id: recipe_tin
    title: The recipe tin
    domain: family
    trait: openness
    situation: >-
      You inherit your grandmother's recipe tin, and the family asks you to make her plum cake for the
      reunion. The card is stained, and one line cannot be read.
    options:
      - text: Take the gap as an invitation, and try cardamom and burnt honey.
        loadings: {openness: 1, conscientiousness: -0.5}
        follow_up: When did you last change something that everyone thought was finished?
      - text: Ring round the aunts, and bake it the way that they remember it.
        loadings: {openness: -1, agreeableness: 0.5, extraversion: 0.5}
        follow_up: Which family custom would you least like to lose?
      - text: Read up on how plum cakes were made in her village, and bake three versions.
        loadings: {openness: 1, conscientiousness: 0.5}
        follow_up: Where has a small question led you further than you meant to go?
      - text: Test it until the missing line is right and the cake is exactly hers.
        loadings: {openness: -1, conscientiousness: 1}
        follow_up: What would it mean to you to get it exactly right?

  - id: museum_hour
    title: The last hour at the museum
    domain: leisure
    trait: openness
    situation: >-
      The museum closes in an hour, and the guard says that you have time for one wing only. He offers to
      let you in by the staff stairs.
    options:
      - text: The workshop, where visitors are making something strange together.
        loadings: {openness: 0.5, extraversion: 1}
        follow_up: What do other people add when you are making something?
      - text: The quiet room with the landscape that I have loved since childhood.
        loadings: {openness: -0.5, extraversion: -1}
        follow_up: What do you find in it when you go back?
      - text: The dark room with a new work that nobody can explain.
        loadings: {openness: 1}
        follow_up: How does it feel when you do not understand what you are looking at?
      - text: The hall of engines, where you can see just what each part is for.
        loadings: {openness: -1, conscientiousness: 0.5}
        follow_up: What is the best made thing that you own?

  - id: free_course
    title: The open ticket
    domain: learning
    trait: openness
    situation: >-
      A college gives you a ticket for any evening course, as thanks for returning a lost tortoise. Term
      starts on Monday.
    options:
      - text: The Friday barbecue class. I know that I like it, and there is no homework.
        loadings: {openness: -1, conscientiousness: -1}
        follow_up: What do you want from your evenings?
      - text: Bookkeeping, which I can put to work the very next week.
        loadings: {openness: -1, conscientiousness: 1}
        follow_up: Which skill has repaid you most for the time that it took?
      - text: The philosophy of time, which promises more questions than answers.
        loadings: {openness: 1, conscientiousness: -0.5}
        follow_up: Which question do you enjoy although it has no answer?
      - text: A dead language, with weekly tests and a real tablet to read at the end.
        loadings: {openness: 1, conscientiousness: 1}
        follow_up: What makes hard study worth it when it has no use?

  - id: old_machine
    title: The old machine
    domain: work
    trait: openness
    situation: >-
      Your workshop has done a job the same way for thirty years, and it works. A stranger at a trade fair
      sketches a wholly different way on a napkin.
    options:
      - text: Keep to our way. People's wages rest on it, and I would not sleep if we gambled.
        loadings: {openness: -1, neuroticism: 1}
        follow_up: What would you need to see before you risked a change?
      - text: Lie awake turning it over, both the beauty of it and all that could go wrong.
        loadings: {openness: 0.5, neuroticism: 1}
        follow_up: Which idea has kept you awake, and what came of it?
      - text: Thank him and carry on. Thirty years is good evidence.
        loadings: {openness: -1, neuroticism: -0.5}
        follow_up: How do you tell a real improvement from a fashion?
      - text: Build a rough one that weekend, just to see what happens.
        loadings: {openness: 1, neuroticism: -0.5}
        follow_up: What do you enjoy about trying a thing that may not work?

  - id: island_year
    title: A year on the island
    domain: life changes
    trait: openness
    situation: >-
      A letter offers you a year on a far island, looking after a library of maps. Your job would be held
      for you. The boat leaves in six weeks.
    options:
      - text: Go, once I have found a way for those who rely on me to share in it.
        loadings: {openness: 0.5, agreeableness: 1}
        follow_up: Whom would you have to think of, and how would you bring them along?
      - text: Go. I want to find out who I am somewhere else.
        loadings: {openness: 1, agreeableness: -0.5}
        follow_up: What do you hope would be different about you afterwards?
      - text: Stay, and pass the letter to a friend who has been longing for a change.
        loadings: {openness: -1, agreeableness: 1}
        follow_up: What holds you where you are?
      - text: Stay. I have built the life that I want, and I say so plainly.
        loadings: {openness: -1, agreeableness: -0.5}
        follow_up: Which part of your ordinary week would you not trade?

  - id: mountain_hut
    title: The mountain hut
    domain: travel
    trait: conscientiousness
    situation: >-
      In three weeks you will walk for four days between mountain huts. The map has just arrived, and it
      smells of new ink.
    options:
      - text: Pack the night before. Paths have signs, and huts have soup.
        loadings: {conscientiousness: -1, neuroticism: -1}
        follow_up: When has leaving it to the day worked out well for you?
      - text: Plan each stage, book each bunk and weigh the pack.
        loadings: {conscientiousness: 1, neuroticism: -0.5}
        follow_up: What does a good plan free you to enjoy?
      - text: Make lists, with a second route for each day in case the weather turns.
        loadings: {conscientiousness: 1, neuroticism: 1}
        follow_up: Which mishap do you most want to be ready for?
      - text: Pore over the odd place names, and leave the route to whim.
        loadings: {conscientiousness: -1, openness: 1}
        follow_up: What have you found by wandering that a plan would have missed?

  - id: distant_deadline
    title: The distant deadline
    domain: work
    trait: conscientiousness
    situation: >-
      You are given a month to write a report that needs about a week. Nobody will ask about it until the
      day that it is due.
    options:
      - text: Pitch in with whatever colleagues need today, and fit the report in when I can.
        loadings: {conscientiousness: -0.5, agreeableness: 1}
        follow_up: How do you decide whose work comes first?
      - text: Write it now, and have three weeks with a clear desk.
        loadings: {conscientiousness: 1, openness: -0.5}
        follow_up: How does an unfinished job sit with you?
      - text: Let it simmer. My best work comes in the last few days.
        loadings: {conscientiousness: -1, neuroticism: -0.5}
        follow_up: What happens to your mind when a deadline is close?
      - text: Do a measured hour each day, and use the slack to try a bolder approach.
        loadings: {conscientiousness: 1, openness: 0.5}
        follow_up: How do you keep to a routine when nobody is watching?

  - id: windfall
    title: The coat pocket
    domain: money
    trait: conscientiousness
    situation: >-
      A forgotten savings bond turns up in the lining of an old coat. It is worth about two months of your
      pay.
    options:
      - text: Book next summer's big family gathering, with every cost worked out.
        loadings: {conscientiousness: 1, extraversion: 1}
        follow_up: What do you enjoy about organising people?
      - text: Ring everyone I like and take them out tonight.
        loadings: {conscientiousness: -1, extraversion: 1}
        follow_up: What is the best money that you ever spent on the spur of the moment?
      - text: Leave it in the account, and dip in for quiet treats as they occur to me.
        loadings: {conscientiousness: -1, extraversion: -1}
        follow_up: What would the first treat be?
      - text: Enter it in the budget, where a goal has been waiting for it.
        loadings: {conscientiousness: 1, extraversion: -0.5}
        follow_up: What are you working towards, and how do you keep track?

  - id: allotment
    title: Plot nineteen
    domain: community
    trait: conscientiousness
    situation: >-
      After years on the list, you are given plot nineteen at the allotments. It comes with a shed, a robin
      and nettles up to your chest.
    options:
      - text: Lay out trial rows of rare beans, and keep a notebook on each.
        loadings: {conscientiousness: 1, openness: 1}
        follow_up: What else in your life do you keep records of?
      - text: Scatter mixed seed, and see what the place wants to become.
        loadings: {conscientiousness: -1, openness: 1}
        follow_up: Where else do you like to let things take their course?
      - text: Clear it bed by bed, and sow sure crops by the calendar.
        loadings: {conscientiousness: 1, openness: -1}
        follow_up: What do you like about work that pays off slowly?
      - text: Clear room for a deckchair and a few potatoes. The rest can wait.
        loadings: {conscientiousness: -1, openness: -0.5}
        follow_up: How do you know when you have done enough?

  - id: flat_pack
    title: The leftover screw
    domain: home
    trait: conscientiousness
    situation: >-
      It is late, and the wardrobe is built at last. It stands straight and the doors shut. One screw is
      left in your hand.
    options:
      - text: Go calmly back through the steps until I find where it belongs.
        loadings: {conscientiousness: 1, neuroticism: -0.5}
        follow_up: What does finishing a thing properly mean to you?
      - text: Drop it in a drawer and go to bed. They always put in a spare.
        loadings: {conscientiousness: -1, neuroticism: -1}
        follow_up: How do you decide that something is good enough?
      - text: Leave it for some other day, and give the wardrobe a wary look each morning.
        loadings: {conscientiousness: -1, neuroticism: 0.5}
        follow_up: Which small job has been following you around?
      - text: Take it apart tonight. I would only lie there listening for a creak.
        loadings: {conscientiousness: 0.5, neuroticism: 1}
        follow_up: Which loose ends are hardest for you to leave?

  - id: first_snow
    title: The first snow
    domain: health
    trait: conscientiousness
    situation: >-
      You have trained every Saturday for a spring race. This Saturday the first snow is falling, and a
      friend is at the door with two sledges.
    options:
      - text: Do neither. What I feel like today is a window and a hot drink.
        loadings: {conscientiousness: -1, agreeableness: -0.5, extraversion: -0.5}
        follow_up: How much do you let the mood of a day decide it?
      - text: Give my friend the morning, and run the whole distance after dark.
        loadings: {conscientiousness: 1, agreeableness: 1}
        follow_up: What does it cost you to fit everything in?
      - text: Get my boots. My friend came all this way, and the snow will not keep.
        loadings: {conscientiousness: -1, agreeableness: 0.5}
        follow_up: Which dropped plan are you glad that you dropped?
      - text: Say no, cheerfully and firmly. Saturday is for the long run.
        loadings: {conscientiousness: 1, agreeableness: -1}
        follow_up: What helps you to keep a promise that you made to yourself?

  - id: village_play
    title: The village play
    domain: creativity
    trait: conscientiousness
    situation: >-
      The village play opens in a month, and the director is handing out the last four jobs from a hat. She
      lets you look inside first.
    options:
      - text: The wandering jester, who has no lines to learn and makes it up each night.
        loadings: {conscientiousness: -1, extraversion: 1}
        follow_up: What goes through your head when you are improvising?
      - text: Stage manager, calling every cue and rallying the crew.
        loadings: {conscientiousness: 1, extraversion: 0.5}
        follow_up: What do people rely on you to remember?
      - text: Keeper of the props, each one labelled and in its place in the dark.
        loadings: {conscientiousness: 1, extraversion: -1}
        follow_up: What is satisfying about work that nobody notices?
      - text: Painter of the backcloth, alone in the barn whenever the mood takes me.
        loadings: {conscientiousness: -1, extraversion: -1}
        follow_up: How do you work when nobody sets your hours?

  - id: wedding_table
    title: Table eleven
    domain: friendship
    trait: extraversion
    situation: >-
      At a wedding you know only the bride, who is busy. Dinner is over, the band is tuning up, and the
      doors to the garden stand open.
    options:
      - text: Take my cake into the garden, and leave when I have had enough.
        loadings: {extraversion: -1, agreeableness: -0.5}
        follow_up: What do you get from a little time alone?
      - text: Sit with the great-uncle in the corner, and let him tell me his life.
        loadings: {extraversion: -0.5, agreeableness: 1}
        follow_up: What makes a conversation worth having for you?
      - text: Be first on the floor, and bring table eleven with me.
        loadings: {extraversion: 1, neuroticism: -0.5}
        follow_up: What does a full room do to your energy?
      - text: Go round introducing people who look as if they are on their own.
        loadings: {extraversion: 1, agreeableness: 1}
        follow_up: How do you start with a stranger?

  - id: sleeper_train
    title: The sleeper train
    domain: travel
    trait: extraversion
    situation: >-
      The sleeper to the coast takes fourteen hours. Laughter is coming from the dining car, and your cabin
      has a lamp and a wide window.
    options:
      - text: Go from table to table, asking strangers what they believe and why.
        loadings: {extraversion: 1, openness: 1}
        follow_up: Which question do you most like to ask people?
      - text: Shut the door and settle in with a flask and my usual puzzle.
        loadings: {extraversion: -1, openness: -1}
        follow_up: What does a really restful evening look like?
      - text: Turn off the lamp, and make up lives for the lit windows going by.
        loadings: {extraversion: -1, openness: 1}
        follow_up: Where does your mind go when it is left alone?
      - text: Find the laughter, and get dealt into a card game that I know.
        loadings: {extraversion: 1, openness: -0.5}
        follow_up: Who is the most memorable person that you have met in passing?

  - id: summer_posts
    title: Four summer posts
    domain: work
    trait: extraversion
    situation: >-
      The harbour board has four posts to fill for the summer, all at the same pay. The harbourmaster slides
      the list across the desk.
    options:
      - text: Warden of the seal beach, walking it alone at any hour that I please.
        loadings: {extraversion: -1, conscientiousness: -1}
        follow_up: What would you do with all that quiet?
      - text: Caller on the pier, drumming up trade with whatever comes into my head.
        loadings: {extraversion: 1, conscientiousness: -1}
        follow_up: How do you feel when every face turns to you?
      - text: Keeper of the lighthouse, with a log to fill in every hour.
        loadings: {extraversion: -1, conscientiousness: 1}
        follow_up: How long could you go without company, and what would you miss first?
      - text: Purser on the ferry, with three hundred passengers and a strict timetable.
        loadings: {extraversion: 1, conscientiousness: 1}
        follow_up: What do you like about being in the thick of things?

  - id: round_birthday
    title: A birthday with a nought
    domain: family
    trait: extraversion
    situation: >-
      A birthday with a nought on the end is coming, and your family wants to know what to arrange. They
      swear that they will do just as you say.
    options:
      - text: A hall, a band and everyone that I have ever liked.
        loadings: {extraversion: 1}
        follow_up: What would be the best moment of that night?
      - text: A day all to myself, with the telephone off. They did ask.
        loadings: {extraversion: -1, agreeableness: -1}
        follow_up: How would you spend it, from waking up?
      - text: A noisy tournament, with me as captain and no letting anyone win.
        loadings: {extraversion: 1, agreeableness: -1}
        follow_up: What comes out in you when there is a contest?
      - text: A small supper, at which I cook each person's favourite.
        loadings: {extraversion: -0.5, agreeableness: 1}
        follow_up: Who would be at the table, and why so few?

  - id: power_cut
    title: The power cut
    domain: community
    trait: extraversion
    situation: >-
      The lights go out along the whole street, and the company says that it will be morning before they are
      back. Doors are opening, and torches are bobbing about.
    options:
      - text: Light a candle, and enjoy the most peaceful night of the year.
        loadings: {extraversion: -1, neuroticism: -1}
        follow_up: What do you notice when everything goes quiet?
      - text: Stay in, check the locks and the fuses, and save my battery just in case.
        loadings: {extraversion: -1, neuroticism: 1}
        follow_up: What would be on your mind as the night went on?
      - text: Go and find the others. I feel much better with people round me.
        loadings: {extraversion: 1, neuroticism: 1}
        follow_up: What does company do for you when things go wrong?
      - text: Drag out the barbecue and start a party with everyone's thawing food.
        loadings: {extraversion: 1, neuroticism: -1}
        follow_up: What part do you usually end up playing in a group?

  - id: open_microphone
    title: The empty slot
    domain: creativity
    trait: extraversion
    situation: >-
      At a storytelling night in a cellar bar, the next speaker has not turned up. The host shades her eyes
      and asks whether anyone has five minutes in them.
    options:
      - text: Get up and tell the well-polished one that always gets a laugh.
        loadings: {extraversion: 1, conscientiousness: 0.5, openness: -0.5}
        follow_up: What do you enjoy about having an audience?
      - text: Get up, and find out what the story is as I tell it.
        loadings: {extraversion: 1, conscientiousness: -0.5, openness: 0.5}
        follow_up: Which story do you think would come out?
      - text: Sit back with my drink. I came to listen, and I am good at it.
        loadings: {extraversion: -1, openness: -0.5}
        follow_up: What do you pick up that the talkers miss?
      - text: Stay put, and start writing a story of my own on a beer mat.
        loadings: {extraversion: -1, openness: 1}
        follow_up: What can you say on paper that you would not say aloud?

  - id: new_city
    title: The first Sunday
    domain: life changes
    trait: extraversion
    situation: >-
      It is your first Sunday in a new city. The boxes are stacked in the hall, and nobody here knows your
      name.
    options:
      - text: Drift about the streets, enjoying being nobody for a while.
        loadings: {extraversion: -1, conscientiousness: -0.5}
        follow_up: What do you like about not being known?
      - text: Leave the boxes, follow the noise to the park, and join a game.
        loadings: {extraversion: 1, conscientiousness: -1}
        follow_up: How long does it take you to feel at home among new people?
      - text: Knock on every door in the building, and fix a date for a housewarming.
        loadings: {extraversion: 1, conscientiousness: 0.5}
        follow_up: How do you go about making a friend?
      - text: Unpack every box, in silence, until the place is mine.
        loadings: {extraversion: -1, conscientiousness: 1}
        follow_up: What has to be in place before you feel settled?

  - id: friends_novel
    title: The manuscript
    domain: friendship
    trait: agreeableness
    situation: >-
      A friend has spent six years on a novel, and hands it to you the week before it goes to publishers.
      The first half is wonderful. The second is not.
    options:
      - text: Dwell on what I loved, and give up my weekends to help with the rest.
        loadings: {agreeableness: 1, conscientiousness: 0.5}
        follow_up: How do you tell someone a hard thing gently?
      - text: Say so straight out over dinner, and argue it through.
        loadings: {agreeableness: -1, extraversion: 0.5}
        follow_up: When has a blunt word done someone good?
      - text: Send a frank list of the faults, page by page.
        loadings: {agreeableness: -1, conscientiousness: 1}
        follow_up: What do you owe someone who asks for your opinion?
      - text: Raise a glass to the six years. My friend needs a believer more than an editor.
        loadings: {agreeableness: 1, conscientiousness: -0.5}
        follow_up: Who has believed in you at the right moment?

  - id: flea_market
    title: The brass telescope
    domain: money
    trait: agreeableness
    situation: >-
      At a flea market you find the brass telescope that you have always wanted. The seller, packing up in
      the rain, names a price that is a little high.
    options:
      - text: Quietly name what it is worth, and walk on if the answer is no.
        loadings: {agreeableness: -1, extraversion: -1}
        follow_up: How do you hold your ground without a fuss?
      - text: Pay it, and stay to chat and help to fold the stall.
        loadings: {agreeableness: 1, extraversion: 1}
        follow_up: What do you tend to assume about a stranger?
      - text: Haggle with gusto. It is a game, and we both know the rules.
        loadings: {agreeableness: -1, extraversion: 1}
        follow_up: What do you enjoy about driving a bargain?
      - text: Pay it without a word. It has been a long, wet day for him.
        loadings: {agreeableness: 1, extraversion: -1}
        follow_up: When are you content to come off a little worse?

  - id: borrowed_idea
    title: The borrowed idea
    domain: work
    trait: agreeableness
    situation: >-
      In a meeting, a new colleague presents an idea that you mentioned to him last week. It goes down very
      well. He may have forgotten where he got it.
    options:
      - text: Be glad that it has found a home. He could do with a good start.
        loadings: {agreeableness: 1, neuroticism: -1}
        follow_up: What makes it easy for you to let a thing go?
      - text: Feel it keenly, but let him have it. I would hate to embarrass him.
        loadings: {agreeableness: 1, neuroticism: 1}
        follow_up: What do you do with a hurt that you have decided not to mention?
      - text: It stings all day, so I have it out with him before we leave.
        loadings: {agreeableness: -1, neuroticism: 1}
        follow_up: What would you say to him first?
      - text: Say on the spot, quite calmly, that it was mine.
        loadings: {agreeableness: -1, neuroticism: -1}
        follow_up: Why does it matter that credit goes to the right person?

  - id: pear_tree
    title: The pear tree
    domain: community
    trait: agreeableness
    situation: >-
      Your neighbour asks you to cut back your old pear tree, which shades her kitchen. The law is on your
      side, and the tree is at its best.
    options:
      - text: Dream up something for us both, such as mirrors, or training it into an arch.
        loadings: {agreeableness: 1, openness: 1}
        follow_up: How do you find out what the other person really needs?
      - text: Decline politely. It has always stood there, and it is within my rights.
        loadings: {agreeableness: -1, openness: -1}
        follow_up: Where do you draw the line when people ask things of you?
      - text: Decline, and make my case that a beautiful thing outranks a bright kitchen.
        loadings: {agreeableness: -1, openness: 1}
        follow_up: What would you defend even if it made you unpopular?
      - text: Cut it back. A good neighbour is worth more than pears.
        loadings: {agreeableness: 1, openness: -0.5}
        follow_up: What have you given up for the sake of peace, and was it worth it?

  - id: prize_jury
    title: The casting vote
    domain: ethics
    trait: agreeableness
    situation: >-
      You have the casting vote at the town's baking contest. A boy who has had a hard year is a close
      second to a woman who wins every time. His cake was also five minutes late.
    options:
      - text: She wins. It is the better cake, and the rules are the rules.
        loadings: {agreeableness: -1, conscientiousness: 1}
        follow_up: What does fairness mean to you?
      - text: He wins. It is close enough, and it will mean the world to him.
        loadings: {agreeableness: 1, conscientiousness: -1}
        follow_up: When should kindness outweigh the rules?
      - text: Go through the rule book for a proper way to give him a prize of his own.
        loadings: {agreeableness: 1, conscientiousness: 1}
        follow_up: How far will you go so that nobody leaves unhappy?
      - text: She wins. I care nothing for the five minutes, but pity is no prize.
        loadings: {agreeableness: -1, conscientiousness: -0.5}
        follow_up: When has someone respected you by not going easy on you?

  - id: lake_house
    title: The room with the view
    domain: travel
    trait: agreeableness
    situation: >-
      Five friends rent a house by a lake. One bedroom has a balcony over the water, and one is a cupboard
      next to the boiler. Everyone is standing in the hall with their bags.
    options:
      - text: Take the cupboard quickly, as I cannot bear the tension in the hall.
        loadings: {agreeableness: 1, neuroticism: 1}
        follow_up: What is it like for you when friends disagree?
      - text: Say that I want the balcony. Somebody has to go first.
        loadings: {agreeableness: -1, extraversion: 0.5, neuroticism: -0.5}
        follow_up: How easy is it for you to ask for what you want?
      - text: Take the cupboard gladly. I can sleep anywhere.
        loadings: {agreeableness: 1, neuroticism: -1}
        follow_up: What do you get from seeing others pleased?
      - text: Point out that I sleep badly and did the booking, so the cupboard is not for me.
        loadings: {agreeableness: -1, neuroticism: 1}
        follow_up: How do you make sure that your own needs are counted?

  - id: book_club
    title: The book that everyone loved
    domain: learning
    trait: agreeableness
    situation: >-
      Everyone in your reading group adores this month's book, above all the shy member who chose it. You
      thought that its argument was nonsense.
    options:
      - text: Say in one sentence that it would never work in real life.
        loadings: {agreeableness: -1, openness: -1}
        follow_up: What makes you doubt a thing that everyone else believes?
      - text: Take it apart, with a rival theory of my own. A good row is a compliment.
        loadings: {agreeableness: -1, openness: 1}
        follow_up: Which argument have you most enjoyed having?
      - text: Ask what they saw in it, and try reading it again through their eyes.
        loadings: {agreeableness: 1, openness: 1}
        follow_up: When did someone last change your mind?
      - text: Praise the chapter that I liked, and pass the biscuits. We come for each other.
        loadings: {agreeableness: 1, openness: -1}
        follow_up: What do you do to keep a group warm?

  - id: see_me_monday
    title: See me on Monday
    domain: work
    trait: neuroticism
    situation: >-
      At five on Friday, your manager sends one line, asking for a word first thing on Monday. Then she
      switches off her telephone.
    options:
      - text: Think through everything that it could be, and prepare an answer to each.
        loadings: {neuroticism: 1, conscientiousness: 1}
        follow_up: Which possibility would you think of first?
      - text: Jot down where my projects stand, and sleep soundly.
        loadings: {neuroticism: -1, conscientiousness: 1}
        follow_up: What gives you the sense that things will be all right?
      - text: Forget it until Monday. The weekend is mine.
        loadings: {neuroticism: -1, conscientiousness: -0.5}
        follow_up: How do you put a thing out of your mind?
      - text: Feel it humming under the whole weekend, and let the chores slide.
        loadings: {neuroticism: 1, conscientiousness: -1}
        follow_up: What helps when you have to wait for news?

  - id: fog_on_the_lake
    title: Fog on the lake
    domain: leisure
    trait: neuroticism
    situation: >-
      You are rowing with two friends when fog comes down and takes away both shores. The lake is small, and
      there are hours of daylight left.
    options:
      - text: Row steadily in one direction. Every lake has an edge.
        loadings: {neuroticism: -1, openness: -1}
        follow_up: What keeps you steady when others are not?
      - text: Listen to every sound. My imagination has already supplied a weir and a steamer.
        loadings: {neuroticism: 1, openness: 1}
        follow_up: When has a lively imagination served you well, or badly?
      - text: Get the life jackets on everyone and go by the drill, heart thumping.
        loadings: {neuroticism: 1, openness: -0.5, conscientiousness: 0.5}
        follow_up: How does your body tell you that something is wrong?
      - text: Ship the oars and drink in the strangeness of it.
        loadings: {neuroticism: -1, openness: 1}
        follow_up: What is it like for you not to know where you are?

  - id: unanswered_message
    title: The unanswered message
    domain: friendship
    trait: neuroticism
    situation: >-
      You sent a close friend a long and rather personal message. It was read two days ago, and there has
      been no reply.
    options:
      - text: Think nothing of it, and get on with my own week.
        loadings: {neuroticism: -1, agreeableness: -0.5}
        follow_up: What makes you sure of a friendship?
      - text: Suppose that they are swamped, and drop some soup round.
        loadings: {neuroticism: -1, agreeableness: 1}
        follow_up: How do you usually explain other people's silences?
      - text: Read it over again, in case I said something that hurt them.
        loadings: {neuroticism: 1, agreeableness: 1}
        follow_up: What would you be looking for as you read?
      - text: Feel hurt, and tell them so. It took something to write that.
        loadings: {neuroticism: 1, agreeableness: -1}
        follow_up: How quickly do your feelings rise, and how soon do they settle?

  - id: wrong_name
    title: The wrong name
    domain: community
    trait: neuroticism
    situation: >-
      Giving the thanks at a charity supper, you call the guest of honour by the name of her dog. The room
      roars, and she laughs too.
    options:
      - text: Take a bow, and dine out on the story for years.
        loadings: {neuroticism: -1, extraversion: 1}
        follow_up: Which of your blunders do you most like to tell?
      - text: Slip away early, and go through it again at three in the morning.
        loadings: {neuroticism: 1, extraversion: -1}
        follow_up: Which small moment do you still replay?
      - text: Smile, correct it, and have forgotten it by the pudding.
        loadings: {neuroticism: -1, extraversion: -0.5}
        follow_up: Why do you think such moments slide off you?
      - text: Go scarlet, and talk it over with everyone until I feel better.
        loadings: {neuroticism: 1, extraversion: 1}
        follow_up: What do you need to hear from people at such a time?

  - id: test_results
    title: The second test
    domain: health
    trait: neuroticism
    situation: >-
      After a routine check, the clinic asks to repeat one test. The nurse says that it is nearly always
      nothing. The result will take ten days.
    options:
      - text: Ring the people that I love. I need to say my fears out loud.
        loadings: {neuroticism: 1, extraversion: 0.5}
        follow_up: Whom would you ring first, and what would they say?
      - text: Keep it to myself, and read all that I can find, late into the night.
        loadings: {neuroticism: 1, extraversion: -1}
        follow_up: Does knowing more settle you, or stir you up?
      - text: Go off to the festival with friends as planned, and hardly think of it.
        loadings: {neuroticism: -1, extraversion: 1}
        follow_up: What carries you through an uncertain time?
      - text: Take her at her word, and carry on as usual, quietly.
        loadings: {neuroticism: -1, extraversion: -0.5}
        follow_up: How do you treat things that you cannot control?

  - id: back_door
    title: An hour down the road
    domain: home
    trait: neuroticism
    situation: >-
      An hour into the drive to your holiday, someone asks whether the back door was locked. You were the
      last one out, and you cannot picture doing it.
    options:
      - text: Pull over, and ring the neighbour with whom I left a key for just this.
        loadings: {neuroticism: 1, conscientiousness: 1}
        follow_up: What else do you arrange in advance for your peace of mind?
      - text: Drive on. I always lock it, because I always go round in the same order.
        loadings: {neuroticism: -1, conscientiousness: 1}
        follow_up: Which habits let you stop thinking about things?
      - text: Turn back, groaning. It would be just like me, and I could not enjoy a thing.
        loadings: {neuroticism: 1, conscientiousness: -0.5}
        follow_up: How do you talk to yourself after a slip?
      - text: Drive on. Perhaps it is open, and it will very likely be fine.
        loadings: {neuroticism: -1, conscientiousness: -1}
        follow_up: What would it take to make you really worried?

  - id: returned_painting
    title: The returned painting
    domain: creativity
    trait: neuroticism
    situation: >-
      The painting that you worked on all winter comes back from the summer exhibition, with a printed slip
      of regret.
    options:
      - text: Fume for a week, and let the anger drive the next one.
        loadings: {neuroticism: 1, agreeableness: -1}
        follow_up: What have strong feelings helped you to do?
      - text: Hang it in my kitchen. The judges are entitled to be wrong.
        loadings: {neuroticism: -1, agreeableness: -1}
        follow_up: Whose opinion of your work counts with you?
      - text: Shrug, and go along to cheer for those who got in.
        loadings: {neuroticism: -1, agreeableness: 1}
        follow_up: How do you get over a disappointment?
      - text: Turn it to the wall for a while. They probably saw something that I fear is true.
        loadings: {neuroticism: 1, agreeableness: 0.5}
        follow_up: What brings you back after a knock?
