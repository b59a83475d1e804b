# Interests enjoyed sitting down. See docs/phrasing.md.
dining:
  words: {subject: eating out, it: eating out, do: eat out, doing: trying new restaurants, fan: a restaurant person}
  ask: |
    Do you like eating out?
    Do you keep an eye out for new restaurants?
  joke: |
    At a restaurant, the bigger the plate, the smaller the dinner.
    In any restaurant, the best dish is the one the other person ordered.
  bands:
    keen:
      tell: |
        I love eating out, it's where all my money goes.
        I keep a running list of restaurants to try.
        A good meal out is one of my favorite things.
      praise: |
        You sound like the right person to pick a restaurant.
      facets:
        order: |
          Are you an adventurous eater?
          Do you try new things or stick to favorites?
          I order whatever on the menu I can't pronounce.
          I'll try any restaurant, but once I find my dish I'm loyal.
        style: |
          Fancy places or holes in the wall?
          What's your kind of restaurant?
          I like a hole in the wall with six tables.
          I save up for a really nice restaurant now and then.
          My kind of restaurant is loud, with plates to share.
        favorite: |
          What kind of food do you go for?
          What's your favorite cuisine?
          I could eat Thai food every day.
          I'm always up for sushi.
          Italian is my favorite, the simpler the better.
          I love Indian food, as spicy as they'll make it.
          I'll go a long way for good Mexican food.
    mild:
      tell: |
        I like a meal out, but I don't chase new restaurants.
      facets:
        kind: |
          Where do you go, when you do?
          Do you have a usual place?
          I go to the same little place and order the same thing.
          I eat at whatever's close and not too expensive.
    averse:
      tell: |
        Restaurants don't excite me much.
      facets:
        why: |
          What puts you off about it?
          Why is that, do you think?
          I can't enjoy a meal when I know what the check will be.
          Food is mostly fuel to me.

gaming:
  words: {subject: video games, it: video games, do: play video games, doing: gaming, fan: a gamer}
  ask: |
    Do you play video games?
    Are you into games at all, like on a console or computer?
  joke: |
    Tonight is like a video game, with a new level every four minutes.
    Just one more level is the biggest lie ever told about video games.
  bands:
    keen:
      tell: |
        I'll admit it, I love video games.
        Video games are how I unwind.
      facets:
        company: |
          Do you play alone or with friends?
          Is it a social thing for you?
          Games are best with four friends on one couch.
          I mostly play alone, late at night.
        favorite: |
          What do you play?
          What kind of games do you like?
          I like strategy games that eat a whole weekend.
          Racing games are my favorite.
          I love the old arcade games.
          I like long adventure games with a real story.
    mild:
      tell: |
        I'll pick up a controller at a party, but that's about it.
      facets:
        kind: |
          What do you play, when you do?
          Is there a game you like?
          I play the odd puzzle game when I'm avoiding chores.
          I'm fine with any game where mashing buttons works.
    averse:
      tell: |
        Video games leave me cold.
      facets:
        why: |
          What puts you off about them?
          What is it that loses you?
          In any video game I end up stuck facing a wall.
          I stare at a computer enough as it is.
          Games always leave me feeling I've lost an afternoon.

tv:
  words: {subject: TV, it: TV, do: watch TV, doing: watching TV, fan: a TV person}
  ask: |
    Do you watch much TV?
    Are you hooked on any TV shows?
  joke: |
    Add a camera and a rose, and tonight would be a reality show.
    At any hour of the day, somebody on TV is solving a murder.
  bands:
    keen:
      tell: |
        I watch a lot of TV, and I'm not sorry.
        A night of good TV is my reward for everything.
      facets:
        guilty: |
          What's your guilty pleasure?
          Is there a show you're embarrassed about?
          I watch reality shows and tell myself it's anthropology.
          I can watch cooking shows for hours.
          I shout the answers at game shows.
        favorite: |
          What do you watch?
          What's your favorite kind of show?
          I never miss a good crime drama.
          I love animated comedies, and I can quote them for any occasion.
          I'm hooked on political dramas, the faster they talk the better.
          I'll rewatch my favorite sitcom forever.
          I watch nature shows, and I take sides.
    mild:
      tell: |
        I watch some TV, but I don't plan my week around it.
      facets:
        kind: |
          What do you put on, when you do?
          What do you end up watching?
          I watch the news and whatever comes on after it.
          I'll watch a sitcom rerun over dinner.
    averse:
      tell: |
        I barely watch any TV.
      facets:
        why: |
          What puts you off about it?
          Why is that, do you think?
          Every show takes ten hours to tell a one-hour story, and it drives me crazy.
          I spend longer looking for something to watch than watching it.
          TV makes me feel like the evening's been stolen.

movies:
  words: {subject: movies, it: movies, do: see a movie, doing: going to the movies, fan: a movie buff}
  ask: |
    Do you see a lot of movies?
    Are you a movie person?
  joke: |
    If this were a movie, one of us would have spilled a drink by now.
    Movie popcorn should come with a payment plan.
    This whole date is about as long as a couple of movie trailers.
  bands:
    keen:
      tell: |
        I love movies, I'll see almost anything.
        I'm always up for a movie.
      facets:
        where: |
          Do you go out to see them, or watch at home?
          Big screen or couch?
          A movie has to be on the big screen for me, previews and all.
          I mostly watch movies at home, where I control the pause button.
          I love a weekday matinee with the place to myself.
        recent: |
          Seen anything good lately?
          What's the last one you really liked?
          I just saw a thriller told out of order, and I'm still piecing it together.
          I saw a little comedy not long ago and grinned for the rest of the day.
          I rewatched an old favorite recently, and it holds up.
          I sat through a three-hour epic the other week and didn't check the time once.
        favorite: |
          What kind of movies do you like?
          What do you usually go for?
          I love old black-and-white movies.
          Comedies are my favorite, smart or stupid.
          I go for foreign films, subtitles and all.
          I like a thriller with a good twist.
          I'm big on documentaries.
    mild:
      tell: |
        I see a movie now and then, but I'm always a year behind.
      facets:
        kind: |
          What do you pick, when you do?
          What kind will you go for?
          I pick movies that are light and under two hours.
          I see whichever movie everyone says I have to.
    averse:
      tell: |
        I rarely feel like sitting through a movie.
      facets:
        why: |
          What puts you off about them?
          Why is that, do you think?
          Two hours in the dark and I'm asleep.
          I can usually guess how a movie ends, and then I'm bored.
