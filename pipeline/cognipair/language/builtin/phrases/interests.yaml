sports:
  words: {subject: sports, it: sports, do: play sports, doing: playing sports, fan: a sporty person}
  joke: |
    There should be a degree in {it}.
  bands: {}
watching_sports:
  words: {subject: spectator sports, it: spectator sports, do: watch a game, doing: watching sports, fan: a sports fan}
  joke: |
    There should be a degree in {it}.
  bands: {}
exercise:
  words: {subject: exercise, it: exercise, do: work out, doing: working out, fan: a gym person}
  joke: |
    There should be a degree in {it}.
  bands: {}
dining:
  words: {subject: eating out, it: eating out, do: eat out, doing: trying restaurants, fan: a restaurant person}
  joke: |
    There should be a degree in {it}.
  bands: {}
museums:
  words: {subject: museums, it: museums, do: go to a museum, doing: going to museums, fan: a museum person}
  joke: |
    There should be a degree in {it}.
  bands: {}
art:
  words: {subject: art, it: art, do: look at art, doing: looking at art, fan: an art person}
  joke: |
    There should be a degree in {it}.
  bands: {}
hiking:
  words: {subject: hiking, it: hiking, do: go hiking, doing: hiking, fan: a hiker}
  joke: |
    There should be a degree in {it}.
  bands: {}
gaming:
  words: {subject: video games, it: video games, do: play video games, doing: gaming, fan: a gamer}
  joke: |
    There should be a degree in {it}.
  bands: {}
clubbing:
  words: {subject: clubbing, it: clubbing, do: go dancing, doing: going to clubs, fan: a club person}
  joke: |
    There should be a degree in {it}.
  bands: {}
reading:
  words: {subject: reading, it: reading, do: read for fun, doing: reading, fan: a bookworm}
  joke: |
    There should be a degree in {it}.
  bands: {}
tv:
  words: {subject: TV, it: TV, do: watch TV, doing: watching TV, fan: a TV person}
  joke: |
    There should be a degree in {it}.
  bands: {}
theater:
  words: {subject: theater, it: theater, do: see a play, doing: going to the theater, fan: a theater person}
  joke: |
    There should be a degree in {it}.
  bands: {}
movies:
  words: {subject: movies, it: movies, do: see a movie, doing: going to the movies, fan: a movie person}
  joke: |
    There should be a degree in {it}.
  bands: {}
concerts:
  words: {subject: concerts, it: concerts, do: go to a concert, doing: seeing live music, fan: a concert person}
  joke: |
    There should be a degree in {it}.
  bands: {}
music:
  words: {subject: music, it: music, do: listen to music, doing: listening to music, fan: a music person}
  joke: |
    There should be a degree in {it}.
  bands: {}
shopping:
  words: {subject: shopping, it: shopping, do: go shopping, doing: shopping, fan: a shopper}
  joke: |
    There should be a degree in {it}.
  bands: {}
yoga:
  words: {subject: yoga, it: yoga, do: do yoga, doing: doing yoga, fan: a yoga person}
  joke: |
    There should be a degree in {it}.
  bands: {}
field_of_study:
  words: {subject: school}
  ask: |
    What do you study?
  joke: |
    Everyone here has a speech ready about {subject}.
  bands:
    unknown: &field_of_study
      tell: |
        I have no short answer about {subject}.
hometown:
  words: {subject: hometowns}
  ask: |
    Where are you from?
  joke: |
    Everyone here has a speech ready about {subject}.
  bands:
    unknown: &hometown
      tell: |
        I have no short answer about {subject}.
    local:
      extends: [draft]
    away:
      extends: [draft]
career:
  words: {subject: careers}
  ask: |
    What do you want to do after school?
  joke: |
    Everyone here has a speech ready about {subject}.
  bands:
    unknown: &career
      tell: |
        I have no short answer about {subject}.
goal:
  words: {subject: tonight}
  ask: |
    What brought you here?
  joke: |
    Everyone here has a speech ready about {subject}.
  bands:
    unknown: &goal
      tell: |
        I have no short answer about {subject}.
going_out:
  words: {subject: going out}
  ask: |
    Do you go out much?
  joke: |
    Everyone here has a speech ready about {subject}.
  bands:
    unknown: &going_out
      tell: |
        I have no short answer about {subject}.
    keen:
      extends: [draft]
    mild:
      extends: [draft]
    averse:
      extends: [draft]
draft:
  tell: |
    I could say a lot about {subject}.
  too: |
    Same here.
  alike: |
    We are alike.
  near: |
    We are close.
  unlike: |
    We differ.
  react: |
    I see.
  recall: |
    You mentioned {subject}.
  empathize: |
    I get that.
  praise: |
    I like that.
  more: |
    Is there more?
    That is about all.
