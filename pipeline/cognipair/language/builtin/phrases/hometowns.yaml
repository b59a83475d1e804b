# Where people are from. {place} is the person's own hometown. See docs/phrasing.md.
# The dates take place in New York, so nobody from these is asked whether they miss home.
places:
  nearby: [new jersey, northern new jersey, long island, westchester, westchester county, connecticut]
  local: [new york, new york city, nyc, manhattan, brooklyn, brooklyn ny, queens, the bronx, staten island, the new york area]

any_hometown:
  too: |
    I'm from {place} too.
    No way, I'm also from {place}.
  but: |
    I'm from {place} myself.
    For me, home is {place}.
  recall: |
    You [said|mentioned] you're from {place}.
    I want to hear more about {place}.
  unlike: |
    So we started out in different places and ended up at the same table.
    We'll have to compare notes on growing up sometime.
    I bet we had pretty different childhoods.
  praise: |
    If you're anything to go by, {place} turns out good people.
    You're a good advertisement for {place}.

hometown:
  words: {subject: hometowns}
  ask: |
    Where are you from[| originally]?
    Where did you grow up?
    Where's home for you?
  joke: |
    They say you're a real New Yorker once you've yelled at a cab.
    Wherever you're from, this city makes you walk twice as fast.
    They should just print our hometowns on the name tags and save us a minute.
  bands:
    unknown:
      tell: |
        Where I'm from is a bit of a long story.
        I never have a short answer for where I'm from.
        Home is a complicated question for me.
    away:
      extends: [any_hometown]
      tell: |
        I'm from {place}[| originally].
        I come from {place}.
        Home is {place}.
        Originally, I'm from {place}.
      alike: |
        What a small world.
        We probably know some of the same places.
        It's nice to run into someone from home.
      react: |
        Oh, {place}!
        Ah, [nice|okay].
        I'd like to hear about that.
        Oh, really?
      empathize: |
        It must be strange sometimes, having home be somewhere else.
        It's a big change, coming here from anywhere.
        I imagine part of you is always back in {place}.
      tease: |
        I'm now going to base my whole opinion of {place} on you.
      facets:
        visit: |
          Do you get back much?
          How often do you go home?
          I get back to {place} less than I should.
          I go home when the school calendar lets me.
          I try to get back home for the holidays.
        return: |
          Do you think you'll move back?
          Would you ever live there again?
          I could see moving back to {place} someday, but not yet.
          I go back and forth about moving home.
          I think I'll go wherever the work is, home or not.
        compare: |
          How does the city compare?
          How are you finding life here, after {place}?
          It took me a while to get used to the city, but now I like it.
          Life here has a different rhythm from home, and I'm still adjusting.
          I love it here, though my rent makes me homesick.
        miss: |
          What do you miss about {place}?
          What do you miss most from home?
          I miss the food from home more than anything.
          What I miss about {place} is the people, mostly.
          I miss knowing my way around without thinking.
      more: |
        Was it a good place to grow up?
        Are you glad to be from there?
        All in all, {place} was a good place to start out.
        I appreciate {place} more now than I did then.
        I'll always have a soft spot for {place}.
    nearby:
      extends: [any_hometown]
      tell: |
        I'm from {place}, so not far.
        I didn't have far to come, I'm from {place}.
        Home is {place}, just outside the city.
      alike: |
        So we've probably sat on the same trains.
        Small world, or at least a small commute.
      react: |
        Oh, practically a local.
        Ah, just next door.
      empathize: |
        It must be nice to have home within reach.
        Close enough to visit and far enough to breathe, I imagine.
      tease: |
        I hope the jet lag wasn't too bad.
      facets:
        visit: |
          Do you go home a lot, being so close?
          How often do you get back?
          I go home whenever the laundry piles up.
          For how close it is, I get home embarrassingly seldom.
        city: |
          Did you come into the city much as a kid?
          Was the city a big part of growing up?
          As a kid, a trip into the city was a big event.
          I was on a train to the city as soon as I was allowed.
        like: |
          What was it like growing up there?
          How was {place} as a place to grow up?
          Growing up there was quiet, which I appreciate more now.
          It was a good place to be a kid and a dull place to be sixteen.
      more: |
        Would you settle there someday?
        Could you see yourself back there?
        I wouldn't rule out ending up back in {place}.
        For now I like having {place} at arm's length.
    local:
      extends: [any_hometown]
      tell: |
        I'm from right here, {place}.
        I'm a local, from {place}.
        I didn't come far, I'm from {place}.
      near: |
        So we're both New Yorkers, give or take a bridge.
        That makes us practically neighbors.
      alike: |
        Two locals at one table, that's rare.
        So neither of us needs a subway map.
      react: |
        Oh, a real New Yorker.
        A local, nice.
      empathize: |
        It must be odd watching everyone else discover your hometown.
        It must be nice to have home so close.
      tease: |
        An actual New Yorker, I thought those were a myth.
      facets:
        leave: |
          Could you ever live anywhere else?
          Do you ever think about leaving?
          I talk about leaving New York, but nobody believes me.
          I could leave the city for a while, but I'd come back.
        tip: |
          What do newcomers get wrong about the city?
          What should every newcomer know?
          Newcomers think New Yorkers are rude, when we're just late.
          People forget the city is really a hundred small neighborhoods.
        like: |
          What's it like being from here?
          How was it, growing up around here?
          Being from New York, I thought everywhere was open all night.
          Growing up here made me independent pretty early.
      more: |
        Do you still like it here?
        Does the city still surprise you?
        New York still surprises me, and I still love it for that.
        I complain about the city daily, but it keeps me interested.
