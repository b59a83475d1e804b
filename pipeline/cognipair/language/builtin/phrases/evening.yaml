# Why people came tonight, and how much they go out. See docs/phrasing.md.
any_goal:
  tell: |
    I [mostly |]came to {aim}.
    I signed up to {aim}[|, really].
  too: |
    Same here, I came to {aim}.
    I'm here to {aim} too.
  but: |
    For me, it's more to {aim}.
    I came to {aim}, myself.
  alike: |
    So we're here for the same reason.
    Good, we're on the same page about tonight.
    That makes this easier.
  unlike: |
    So we came for slightly different things, which is fine.
    I guess there's more than one reason to be here.
    Different reasons, same table.
  react: |
    That's a good reason.
    That makes sense.
    I can respect that.
  recall: |
    You [said|mentioned] you came to {aim}.
    So you're here to {aim}.
  facets:
    heard: |
      How did you hear about this?
      How did you find out about tonight?
      I saw a flyer for this and signed up before I could think twice.
      A friend sent me a message about tonight.
      Someone I know mentioned this event, and I got curious.
    nerves: |
      Were you nervous about coming?
      Did you have second thoughts on the way over?
      I almost turned around at the door tonight.
      I was more curious than nervous about tonight.
      I had a few butterflies on the way here, but they've settled.
    format: |
      What do you make of the whole four-minute thing?
      How are you finding the format?
      Four minutes is shorter than I thought, but I like the pace.
      The format is strange, but it beats shouting at strangers across a bar.
      I like that the bell does the awkward part for us.
  more: |
    Are you glad you came?
    Has it been worth it so far?
    So far I'm glad I showed up.
    I'd say tonight's been worth the trip.
    I have no regrets about coming, so far.

goal:
  words: {subject: tonight}
  ask: |
    What [brings|brought] you here tonight?
    What made you sign up for this?
    What are you hoping to get out of tonight?
    Why speed dating?
  joke: |
    I think half this room is going to claim a friend dragged them here.
    Officially, of course, we're all just here for the snacks.
    Whatever we came for, we're all leaving with a sore throat.
    If anyone asks, we met at the library.
  bands:
    unknown:
      tell: |
        I'm not sure I could name one reason for coming tonight.
        My reasons for signing up are a little hard to explain.
        I don't have a tidy answer for why I'm here.
    fun_night:
      words: {aim: have a fun night out}
      extends: [any_goal]
      tell: |
        It just seemed like a fun way to spend an evening, so I signed up.
        I'm here for a fun night, no grand plan.
      empathize: |
        We all need a night off now and then.
        That takes the pressure off, I bet.
      praise: |
        That's the right attitude for this.
        I like that you don't take it too seriously.
      tease: |
        No pressure on me to be entertaining, then.
      facets:
        hope: |
          What would make it a good night for you?
          What counts as a fun night, for you?
          If I get a few good laughs out of tonight, I'm happy.
          A good night for me is one where I forget about my to-do list.
    meet_people:
      words: {aim: meet new people}
      extends: [any_goal]
      tell: |
        I wanted to meet some people outside my usual circle.
        I'm here to see some new faces.
      empathize: |
        It's surprisingly hard to meet people just by going about your day.
        I get that, a routine can turn into a bubble.
      praise: |
        I like that you put yourself out there.
        You seem like you'd make friends easily.
      tease: |
        Well, I'm a new person, so you can check that off.
      facets:
        hope: |
          Is it hard to meet people otherwise?
          Don't you meet many people day to day?
          I see the same twenty faces week in, week out.
          I meet plenty of people, but we never get past the weather.
    get_a_date:
      words: {aim: get a date}
      extends: [any_goal]
      tell: |
        I'll be honest, I'm hoping to get a date out of this.
        I'd like to leave here with a date, simple as that.
      empathize: |
        That's what it's for, after all.
        It's not easy to say that out loud.
      praise: |
        I like how upfront you are.
        That's the most honest answer anyone could give.
      tease: |
        A date, at a dating event, what a radical idea.
      facets:
        hope: |
          What's your idea of a good first date?
          What would the date be, ideally?
          My ideal first date is coffee that accidentally lasts three hours.
          For a first date, I'd pick anywhere quieter than this.
    serious_relationship:
      words: {aim: find something serious}
      extends: [any_goal]
      tell: |
        I'm looking for a real relationship, to be honest.
        I'm hoping to meet someone for the long run.
      empathize: |
        That's a very human thing to want.
        It's hard to find that, and I hope you do.
      praise: |
        It takes guts to say that in the first four minutes.
        I admire that you know what you want.
      tease: |
        And you've given yourself a whole four minutes to find it.
      facets:
        hope: |
          Do you think you can tell in four minutes?
          Can something serious start like this?
          I think four minutes is enough to know if I want five more.
          Every serious relationship starts somewhere silly, so I figure this could do.
    say_i_did_it:
      words: {aim: try it once}
      extends: [any_goal]
      tell: |
        I mostly wanted to be able to say I did it.
        I'm here for the story, honestly.
      empathize: |
        I get that, curiosity is a strong force.
        It's the kind of thing you'd always wonder about otherwise.
      praise: |
        I like people who'll try anything once.
        That's an adventurous way to look at it.
      tease: |
        I'll try to be a good anecdote, then.
      facets:
        hope: |
          Who's going to hear the story first?
          Who are you going to tell?
          My friends are expecting a full report on tonight.
          I'll be telling this story to anyone who stands still.

going_out:
  words: {subject: going out}
  ask: |
    Do you go out [much|a lot]?
    Do you get out much in the evenings?
    Are you someone who's out most weekends?
  joke: |
    Half the fun of making plans is the chance that they'll be canceled.
    In a slow week, taking out the trash counts as going out.
    One quick drink is the least reliable unit of time there is.
  bands:
    unknown:
      tell: |
        I couldn't really say how often I go out.
        I've never kept track of how much I go out.
    keen:
      particle: |
        Oh, yes.
        Definitely.
        Pretty much, yeah.
      tell: |
        I go out a lot, a couple of nights a week at least.
        I'm out [pretty often|all the time].
        I go out every chance I get.
        I'm not one for staying in, so I'm out a lot.
      too: |
        I go out a lot too.
        Same here, I'm out a couple of nights a week at least.
        I'm just as bad at staying home.
      but: |
        I'm out quite a lot, myself.
        I go out more than that, at least twice a week.
      alike: |
        It's a wonder we haven't run into each other.
        So neither of us is getting enough sleep.
        Good, someone else who makes the most of an evening.
      near: |
        I'm out a bit more than you, but not by much.
        Sounds like our weekends aren't so different.
      unlike: |
        So I'm the restless one at this table.
        I might have to drag you along sometime.
      react: |
        Oh, a social butterfly.
        Good for you.
        That sounds like fun.
      recall: |
        You [said|mentioned] you go out a lot.
        It sounded like you're out most weeks.
      empathize: |
        It must be a good way to shake off the day.
        I get that, it's hard to sit still when there's something going on.
      praise: |
        I admire your stamina.
        You sound like fun to have around.
      tease: |
        So your home is basically a very expensive closet.
      facets:
        role: |
          Are you the one who makes the plans?
          Do you organize, or just show up?
          I'm usually the one sending messages to get everybody out.
          I never plan a night out, I just say yes to things.
          I start with a plan and abandon it by ten.
        balance: |
          How do you fit that in with everything else?
          When do you get anything done?
          I work hard all day so I can go out with a clear conscience.
          I fit in the nights out by giving up sleep.
          I get everything done early, so the nights are free.
          I treat a night out as the deadline, and somehow things get done.
        who: |
          Who do you usually go out with?
          Do you have a regular crowd?
          I mostly go out with friends, and whoever they bring along.
          I have a small group of friends who are always up for going out.
          I go out with whoever picks up the phone.
          I go out with old friends who know all my stories already.
        where: |
          Where do you like to go?
          What's your usual kind of spot?
          I usually end up at some little neighborhood bar.
          I like starting somewhere lively and seeing where the night goes.
          My favorite nights out start at a friend's place.
      more: |
        Do you ever get tired of it?
        Don't you ever want to slow down?
        I haven't gotten tired of going out yet.
        I'll slow down someday, but for now I like being out.
        One night at home and I'm ready to go out again.
    mild:
      particle: |
        A fair amount.
        Within reason.
      tell: |
        I go out about once a week.
        I usually manage one night out a week.
        I'm a once-a-week person when it comes to going out.
      too: |
        I'm out about once a week too.
        Same here, one night out a week or so.
      but: |
        For me it's about one night out a week.
        I go out about once a week, myself.
      alike: |
        So we run at about the same speed.
        Sounds like we've both found the happy medium.
      near: |
        That's not so different from you.
        We're in the same ballpark, I think.
      unlike: |
        So we keep slightly different schedules.
        I guess I'm the middle-of-the-road one.
      react: |
        That sounds balanced.
        That's sensible.
      recall: |
        You said you go out about once a week.
        You mentioned your one night out a week.
      empathize: |
        That's about all a busy week leaves room for.
        It's good to have one night to look forward to.
      praise: |
        You sound like you've got the balance figured out.
        That's more discipline than most people have.
      tease: |
        So I'm getting your one night this week, and I'm honored.
      facets:
        night: |
          Which night is the night?
          Do you have a usual night?
          I usually save going out for Saturday.
          Thursday tends to be my night out.
          My night out is whichever one has no early morning after it.
        where: |
          What do you do when you go out?
          What's a typical night out?
          A night out for me is a few friends and a table somewhere.
          When I go out, I let somebody else make the plan.
      more: |
        Is once a week enough for you?
        Does that feel like the right amount?
        One night out a week suits me fine.
        Once a week keeps me sane without wrecking my schedule.
    averse:
      particle: |
        Not really.
        Not so much.
      tell: |
        I don't go out much.
        I'm more of a homebody.
        I only go out every so often.
      too: |
        I don't go out much either.
        Same here, I'm a homebody.
      but: |
        I'm more of a homebody myself.
        I go out a lot less than that.
      alike: |
        So it's a small miracle that we both left the house.
        It's nice to meet someone else who likes staying in.
        So neither of us has to apologize for an early night.
      near: |
        Neither of us is exactly out every night.
        We're both on the quieter side, I think.
      unlike: |
        You get out more than I do, clearly.
        You'll have to tell me what I'm missing.
      react: |
        Nothing wrong with that.
        A quiet life, then.
      recall: |
        You said you don't go out much.
        You mentioned you're usually home in the evenings.
      empathize: |
        I get that, a long day can wear you out.
        Then tonight must feel like a lot.
      praise: |
        Then I'm impressed that you came out for this.
        I like people who are happy in their own company.
      tease: |
        So this is a rare sighting, and I should take a picture.
      facets:
        why: |
          Is that by choice, or are you just busy?
          What keeps you in?
          By evening I'm usually out of steam, so I stay in.
          I just like being home at the end of the day.
        lure: |
          What does it take to get you out?
          What gets you out of the house?
          It usually takes a friend's birthday to get me out.
          I'll go out for a small group and a quiet place.
      more: |
        Do you ever wish you went out more?
        Does it ever get too quiet?
        Once in a while I wish I went out more, but it passes.
        I'm mostly content staying in.
