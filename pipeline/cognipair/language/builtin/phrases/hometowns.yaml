# Where people are from. {place} is the person's own hometown, where they may or may not still live.
# See docs/phrasing.md.
hometown:
  words: {subject: hometowns}
  ask: |
    Where are you from[| originally]?
    Where did you grow up?
    What's your hometown?
  joke: |
    Everyone's allowed to complain about their hometown, and nobody else is.
    Every hometown has the worst drivers in the world, according to the locals.
    Directions in anyone's hometown go by shops that closed years ago.
    They should just print our hometowns on the name tags and save us a minute.
  bands:
    unknown:
      tell: |
        Where I'm from is a bit of a long story.
        I never have a short answer for where I'm from.
        Home is a complicated question for me.
    known:
      tell: |
        I'm from {place}.
        I come from {place}.
        I grew up in {place}.
        My roots are in {place}.
      too: |
        I'm from {place} too.
        No way, I'm also from {place}.
      but: |
        I'm from {place} myself.
        For me, it's {place}.
      recall: |
        You [said|mentioned] you're from {place}.
        I want to hear more about {place}.
      alike: |
        We probably know some of the same places.
        I bet we know somebody in common.
        So I don't have to explain {place} to you.
        We could argue about the best place to eat there for hours.
      unlike: |
        So we started out in different places and ended up at the same table.
        We'll have to compare notes on growing up sometime.
        I bet we had pretty different childhoods.
        We could trade guided tours.
      react: |
        Oh, {place}!
        Ah, [nice|okay].
        I like the sound of that.
        Oh, really?
      empathize: |
        The place you grow up in never quite lets go of you.
        You must have a lot of memories tied up in {place}.
        I imagine {place} is a big part of who you are.
      praise: |
        If you're anything to go by, {place} turns out good people.
        You're a good advertisement for {place}.
      tease: |
        I'm now going to base my whole opinion of {place} on you.
        I'll be holding you personally responsible for {place}, then.
      facets:
        change: |
          Has {place} changed much since you were a kid?
          Is {place} still the way it was when you were little?
          A lot has changed in {place}, but I still give directions the old way.
          The shops in {place} keep changing, and the people never do.
          I think I've changed more than {place} has.
        tip: |
          What should a visitor do in {place}?
          What would you tell someone visiting {place}?
          I tell anyone visiting {place} to skip the sights and just walk.
          My advice for {place} is to arrive hungry.
          The way to see {place} is to find a local and tag along.
        like: |
          What was it like growing up in {place}?
          How was {place} as a place to grow up?
          For me, {place} was a good place to be a kid and a dull place to be sixteen.
          Growing up where I did made me independent pretty early.
          As a kid I thought everywhere was just like my street.
          My whole childhood happened within about ten minutes of our front door.
        best: |
          What do you like most about {place}?
          What's the best thing about {place}?
          The best thing about my hometown is the food I grew up on.
          What I like about the place is the people, mostly.
          I like having one place where I know my way around without thinking.
          My favorite thing about my hometown is its sense of humor.
          I love that half the street corners in {place} have a story for me.
      more: |
        Do you have a soft spot for it?
        Are you glad to be from there?
        All in all, {place} was a good place to start out.
        I appreciate {place} more now than I did as a kid.
        I'll always have a soft spot for {place}.
