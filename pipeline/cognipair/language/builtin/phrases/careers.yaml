# Intended careers. See docs/phrasing.md.
any_career:
  tell: |
    I want to go into {it}.
    The plan is a career in {it}.
    After school, I'm hoping to work in {it}.
    I see myself working in {it}.
  too: |
    I'm headed for {it} too.
    That's my plan as well, a career in {it}.
    Funny, I also want to work in {it}.
  but: |
    I'm headed for {it} myself.
    My own plan is {it}.
    I'm going another way, into {it}.
  alike: |
    We might end up as colleagues someday.
    So we'll be competing for the same jobs.
    It's nice not to have to justify that choice for once.
  unlike: |
    So we're headed in different directions, at least for work.
    At least we'll never be up for the same job.
    We'd have very different stories at the end of a workday.
  ahead: |
    It took me a while to get there, though.
    Of course, plans change, so you may be the wise one.
  react: |
    That sounds like a plan.
    Oh, good for you.
    I can see that.
    Huh, {it}.
  recall: |
    You [said|mentioned] you want to go into {it}.
    You were saying you're headed for {it}.
  empathize: |
    That's a long road, and I hope it treats you well.
    It must be exciting and a little scary to have that ahead of you.
    There must be a lot of pressure that comes with that.
  praise: |
    I like that you know where you're going.
    I could see you doing really well in {it}.
    I admire anyone who commits to {it}.
  facets:
    since: |
      Have you always wanted to do that?
      When did you settle on {it}?
      I've had my eye on {it} for a long time.
      I came around to {it} fairly late, after changing my mind a few times.
      The idea of working in {it} grew on me gradually.
    worry: |
      Does anything about it worry you?
      What do you think the hard part will be?
      My main worry about {it} is getting that first break.
      I do wonder if I'll have a life outside of work.
      The competition in {it} makes me a little nervous.
    future: |
      Where do you see yourself in ten years?
      What would success look like for you?
      In ten years I'd like to be good at my job and still enjoy it.
      Down the road, I'd like enough freedom to pick my own projects.
      Someday I'd like to be the one people come to for advice.
  more: |
    Are you looking forward to starting?
    Do you feel ready for it?
    Ready or not, I'm looking forward to working in {it}.
    Most days I can't wait to get going in {it}.
    I'm about as ready for {it} as I'll ever be.

career:
  words: {subject: career plans}
  ask: |
    What do you want to do after [school|you graduate]?
    What's the plan once you finish your degree?
    What kind of career are you aiming for?
    What line of work are you headed for?
  joke: |
    My relatives ask about my career so often, I'm thinking of printing a brochure.
    I hear that after graduation, people actually pay you to show up.
    Every five-year plan I've seen lasted about five weeks.
    If all else fails, we can go pro at speed dating.
  bands:
    unknown:
      tell: |
        My career plans don't fit in a neat box.
        What comes after school is a longer story than we have time for.
        I don't have a one-line answer about my career.
    undecided:
      tell: |
        I honestly don't know yet what I'll do after school.
        I haven't decided on a career.
        My career is still an open question.
      too: |
        I haven't decided on a career either.
        Same here, I have no idea what comes after school.
      but: |
        I haven't picked a career myself.
        You're ahead of me, I still don't know what I'll do after school.
      alike: |
        It's a relief to meet someone else without a master plan.
        We can be lost together, then.
      unlike: |
        I envy you for having a plan.
        At least one of us knows where they're going.
      react: |
        There's still time.
        That's more common than people admit.
      recall: |
        You said you haven't settled on a career.
        You mentioned that life after school is still open.
      empathize: |
        That's a stressful thing to have hanging over you.
        It's okay not to know yet.
      praise: |
        I like that you admit it, when most people would bluff.
        It takes some courage to leave that open.
      facets:
        wants: |
          What do you want out of a job, at least?
          What matters most to you in a job?
          I mainly want a job that doesn't bore me.
          I'd like work that's useful to somebody.
          Whatever job I end up in, I want good people around me.
        feeling: |
          Is that exciting or scary?
          How does it feel, not knowing?
          Not having a career plan is exciting by day and scary at night.
          I kind of like having every door still open.
      more: |
        Do you think you'll know soon?
        Is there any rush to choose?
        I trust I'll know the right job when I see it.
        I'm giving myself a while longer to pick a career.
    law:
      words: {it: law}
      extends: [any_career]
      tell: |
        I'm going to be a lawyer, if all goes well.
      tease: |
        I hope you're not billing me for these four minutes.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I like that in law a good argument can actually change someone's life.
          Law appeals to me because it's puzzles with real stakes.
    research:
      words: {it: research}
      extends: [any_career]
      tell: |
        I'd like to stay in academia and do research.
      tease: |
        So your plan for after school is more school.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          Research means getting paid to be curious, which sounds ideal to me.
          I like the idea of knowing one small thing before anyone else does.
    psychology:
      words: {it: psychology}
      extends: [any_career]
      tell: |
        I want to be a psychologist.
      tease: |
        I'd love to know what you've diagnosed so far.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I never get tired of why people do what they do.
          I'd like to help people get unstuck, and psychology is a way to do it.
    medicine:
      words: {it: medicine}
      extends: [any_career]
      tell: |
        I want to work in medicine.
      tease: |
        I promise not to ask you about this pain in my shoulder.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          In medicine I'd never have to wonder if my job matters.
          I like that medicine is science with a person attached.
    engineering:
      words: {it: engineering}
      extends: [any_career]
      tell: |
        I plan to work as an engineer.
      tease: |
        So you'll be the one everybody calls when the printer breaks.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I want to point at something and say I helped build it.
          Engineering gives me problems that actually have answers.
    creative_arts:
      words: {it: the arts}
      extends: [any_career]
      tell: |
        I want to make a living doing something creative.
      tease: |
        I'll be able to say I knew you before you were famous.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I'm happiest when I'm making something, so the arts it is.
          I'd regret it forever if I didn't give creative work a shot.
    business:
      words: {it: business}
      extends: [any_career]
      tell: |
        I'm headed for the business world.
      tease: |
        So this is really your elevator pitch.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I like the pace of business, and seeing results quickly.
          Business appeals to me because I like figuring out what makes a company tick.
    real_estate:
      words: {it: real estate}
      extends: [any_career]
      tell: |
        I want to work in real estate.
      tease: |
        In this city, that makes you the most popular person in the room.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I like that in real estate you can walk up and touch the deal.
          Real estate lets me watch neighborhoods change up close.
    international_affairs:
      words: {it: international affairs}
      extends: [any_career]
      tell: |
        I'd like to do international or humanitarian work.
      tease: |
        If you can handle this room, peace talks should be easy.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I want to work on problems that are bigger than one country.
          International work would let me see the world and be of some use in it.
    social_work:
      words: {it: social work}
      extends: [any_career]
      tell: |
        I'm going to be a social worker.
      tease: |
        So you're in it for the money, obviously.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I want to be useful to people on their worst days.
          Social work is a way to help people one at a time, which suits me.
    speech_pathology:
      words: {it: speech pathology}
      extends: [any_career]
      tell: |
        I'm going to be a speech pathologist.
      tease: |
        Now I'm self-conscious about every syllable.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          Helping someone be understood seems like a good way to spend a day.
          I like that in speech pathology you can hear the progress.
    politics:
      words: {it: politics}
      extends: [any_career]
      tell: |
        I'd like to work in politics.
      tease: |
        So tonight is really just canvassing.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I'd rather be in the room where things get decided than complain outside it.
          For all its mess, politics is how things actually change.
    sports:
      words: {it: professional sports}
      extends: [any_career]
      tell: |
        I'm aiming for a career in sports.
      tease: |
        I should get your autograph while it's still free.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I like that in sports you always know the score.
          The sports world has an energy that I can't find in an office.
    journalism:
      words: {it: journalism}
      extends: [any_career]
      tell: |
        I want to be a journalist.
      tease: |
        Just so we're clear, all of this is off the record.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          Journalism is a license to ask anybody anything.
          I like getting to the bottom of things, and journalism pays you to.
    architecture:
      words: {it: architecture}
      extends: [any_career]
      tell: |
        I'm going to be an architect.
      tease: |
        Please design a bar where people can hear each other.
      facets:
        appeal: |
          What appeals to you about {it}?
          Why {it} in particular?
          I like the thought of people living inside something I drew.
          Architecture is half imagination and half gravity, and I like both.
