# Fields of study. Each line must suit someone who studies it now and someone who did long ago.
# See docs/phrasing.md.
any_field:
  tell: |
    I chose to study {it}.
    My background is in {it}.
    My field of study is {it}.
    I [ended up|wound up] studying {it}.
  too: |
    My background is in {it} too.
    No way, I also chose to study {it}.
    Same field here, {it}.
  but: |
    I picked {it} as my subject, myself.
    I went a different way and chose to study {it}.
    My own background is in {it}.
  alike: |
    We've probably struggled through some of the same books.
    Clearly we both have excellent taste in subjects.
    Funny that it took a speed date for two people who chose {it} to meet.
    So I don't have to explain the jargon to you.
    We probably complain about exactly the same things.
    We'd better not talk shop the whole time.
  unlike: |
    I know next to nothing about your field, so go easy on me.
    Our bookshelves probably look nothing alike.
    I like hearing about the subjects I didn't pick.
    Different subject, same amount of coffee, I bet.
    So we'd make a well-rounded trivia team.
    I've always wondered what it's like to study yours.
    So we've filled our heads with pretty different things.
    That means we could each teach the other something.
    It's nice to talk to someone outside my own field.
    Between us, we could finish most of a crossword.
  ahead: |
    It took me a while to choose, though.
    Some days I envy people who can still pick anything.
  react: |
    Oh, interesting.
    Ah, {it}.
    That's a big subject.
    Oh, [neat|nice].
  recall: |
    You [said|mentioned] your background is in {it}.
    You were saying you chose to study {it}.
  empathize: |
    That sounds like a lot to learn.
    I imagine studying {it} takes a lot out of a person.
    There must be a lot more to it than people realize.
  praise: |
    It takes real commitment to study {it}.
    You seem like someone who'd be good at {it}.
    I'm impressed, that's not an easy path.
  facets:
    surprise: |
      Did the subject turn out the way you expected?
      Did anything about it surprise you?
      I didn't expect the subject to follow me into everyday life.
      The subject turned out about how I pictured it, only with more coffee.
      I came in thinking I knew a lot, and the first month cured me of that.
      I took to the subject more than I thought I would.
    study: |
      What's your way of learning something hard?
      How do you get things to stick?
      I learn by filling notebooks that I never open again.
      I learn best in a coffee shop, making one cup last for hours.
      Nothing sticks for me until I've explained it to somebody else.
    start: |
      Did it come easily to you?
      Was it hard going at first?
      At first the subject came in waves, easy one week and brutal the next.
      It was more work than I expected at the start, but I kept up.
      I started out about one week behind, like everybody else.
      I was lost for the first few months, and then something clicked.
      The basics came easily to me, which gave me dangerous confidence.
    people: |
      What kind of people does it attract?
      How do you like the people in your field?
      The people in my field are intense, but mostly in a good way.
      The people in my field are a lot friendlier than I'd feared.
      My field is full of curious people, and I've learned more from them than from any book.
    why: |
      What drew you to {it}?
      How did you come to study {it}?
      I tried to talk myself out of {it}, and it didn't work.
      I picked up one book on {it} on a whim, and that was that.
      One good teacher got me hooked on {it}, and it never wore off.
      I kept coming back to {it} until I finally gave in.
      I sort of drifted into {it}, and it turned out to suit me.
      I picked {it} because it was the one thing that never bored me.
  more: |
    Would you pick it again?
    Are you glad you chose it?
    Most days I'm glad I picked {it}.
    I think I'd choose {it} all over again.
    On balance, I have no regrets about {it}.

field_of_study:
  words: {subject: fields of study}
  ask: |
    What did you [choose to study|end up studying]?
    What's your field of study?
    What subject is your background in?
    When it came to studying, what did you pick?
  joke: |
    An education is just a very expensive way to get a library card.
    The more you study anything, the longer it takes to answer a simple question.
    Whatever the subject, it comes with a free qualification in coffee.
    I've summed up my education so often tonight that it almost sounds planned.
  bands:
    unknown:
      tell: |
        My education is hard to sum up in a sentence.
        I don't have a neat label for my background.
        My education would take the whole four minutes to explain.
    undecided:
      tell: |
        I haven't settled on one field of study.
        I've never pinned myself down to one subject.
        My field is officially undecided.
      too: |
        I haven't picked a field either.
        Same here, no one subject has claimed me.
      but: |
        I haven't settled on a field myself.
        You're ahead of me, I haven't narrowed it down to one subject.
      alike: |
        It's nice not to be the only one still looking.
        We can be undecided together.
      unlike: |
        I envy people who've already picked.
        So one of us has it figured out, at least.
      react: |
        Nothing wrong with that.
        Keeping your options open, I see.
      recall: |
        You said you haven't picked a field.
        You mentioned you haven't settled on one subject.
      empathize: |
        It's a big choice, so it makes sense to take your time.
        It must get tiring to be asked about it.
      praise: |
        It takes nerve to admit that.
        I like that you're not rushing it.
      facets:
        leaning: |
          Are you leaning any particular way?
          Is there a front-runner?
          I lean toward a different subject every month.
          I've ruled a few subjects out, which feels like progress.
        hard: |
          What makes it hard to choose?
          What's holding up the decision?
          Too many subjects interest me, that's the trouble.
          I'm wary of picking a field and getting it wrong.
      more: |
        Are you in a hurry to decide?
        Does it worry you?
        I figure the right field will turn up in time.
        I'm not losing any sleep over picking a field.
    law:
      words: {it: law}
      extends: [any_field]
      tell: |
        I went for law, fine print and all.
      tease: |
        I'll be careful what I say, then, in case it's held against me.
      facets:
        outlook: |
          Has it changed how you think?
          Law has me reading the fine print on everything now.
          Since starting law, I answer every question with "it depends" first.
        inside: |
          What's studying law really like?
          Studying law is mostly reading cases about other people's terrible days.
          Studying law is like learning a language where every word is a trap.
    mathematics:
      words: {it: math}
      extends: [any_field]
      tell: |
        Math is my subject, believe it or not.
      tease: |
        So you've probably already worked out our odds.
      facets:
        inside: |
          What does a day of math even look like?
          A day of math is mostly staring at one page until it gives in.
          In math I'm stuck all week and then thrilled for ten minutes.
    social_science:
      words: {it: social science}
      extends: [any_field]
      tell: |
        I went for the social sciences.
      tease: |
        So you're probably taking mental notes on this whole room.
      facets:
        outlook: |
          Does it change how you see people?
          Social science has me spotting patterns at every party.
          If anything, studying people has made me more forgiving.
        inside: |
          What's the best part of studying people?
          The best part of studying people is that they never do what the theory says.
          I like that in social science, every bus ride counts as fieldwork.
    medicine:
      words: {it: the health sciences}
      extends: [any_field]
      tell: |
        My studies took me to the medical side of things.
      tease: |
        Good, so if I faint from nerves, I'm in the right hands.
      facets:
        inside: |
          What's the hardest part of medical studies?
          The hard part of anything medical is the sheer amount to memorize.
          The hours are the hard part on the medical side, no contest.
    engineering:
      words: {it: engineering}
      extends: [any_field]
      tell: |
        I went for engineering, equations and all.
      tease: |
        So you've already thought of three ways to fix this wobbly table.
      facets:
        outlook: |
          Are you more theory or hands-on?
          I like the hands-on side of engineering, I want to see the thing run.
          I like the theory side of engineering, where nothing catches fire.
        inside: |
          What do you like about engineering?
          I like that in engineering a thing either works or it doesn't.
          Engineering lets me take things apart and call it learning.
    writing:
      words: {it: literature and writing}
      extends: [any_field]
      tell: |
        My studies took me to the writing side of things.
      tease: |
        I'd better watch my grammar, then.
      facets:
        inside: |
          What's the hardest part of writing?
          The hardest part of writing is the first sentence, every single time.
          For me the hard part of writing is cutting the lines I like best.
    humanities:
      words: {it: the humanities}
      extends: [any_field]
      tell: |
        I'm a humanities person.
      tease: |
        So you can tell me what all of this means, in the larger sense.
      facets:
        outlook: |
          What do people say when you tell them?
          People always ask what the humanities are good for, and I just smile.
          People hear humanities and tell me about a book they loved once.
        inside: |
          What keeps you going in the humanities?
          I like that the humanities ask questions nobody has settled in two thousand years.
          Every so often some long-dead author says exactly what I was thinking, and that keeps me going.
    business:
      words: {it: business}
      extends: [any_field]
      tell: |
        I went for business, spreadsheets and all.
      tease: |
        So technically this counts as networking for you.
      facets:
        outlook: |
          Which part of it do you actually like?
          I like business strategy, where there's no right answer.
          I turned out to like finance, to my own surprise.
          Negotiation is the most fun I've ever had learning anything.
        inside: |
          What's studying business actually like?
          Studying business is one long group project, with slides.
          Half of studying business is case studies and the other half is shaking hands.
    education:
      words: {it: education}
      extends: [any_field]
      tell: |
        My subject is education, so learning about learning.
      tease: |
        I'll sit up straight, then.
      facets:
        outlook: |
          Has it changed how you see your old teachers?
          Studying education made me want to apologize to all my old teachers.
          Now I know how much work my old teachers were hiding.
        inside: |
          What do you like most about education?
          The best thing in education is the moment something clicks for somebody.
          I like that education is about how people actually change.
    natural_science:
      words: {it: science}
      extends: [any_field]
      tell: |
        I went the science route.
      tease: |
        So you'll want to repeat this date three times before you trust the result.
      facets:
        outlook: |
          Can you explain it to outsiders?
          I can explain my science, but I need a napkin to draw on.
          My relatives have learned not to ask me a science question at dinner.
        inside: |
          What's the science like, day to day?
          Day to day, science is mostly finding out why the last thing didn't work.
          Science is long stretches of nothing and then one very good afternoon.
    social_work:
      words: {it: social work}
      extends: [any_field]
      tell: |
        I went for social work as my subject.
      tease: |
        So you're professionally trained to get through awkward conversations.
      facets:
        outlook: |
          What do you get out of it?
          Social work taught me how much one small win can matter.
          Social work has introduced me to people I'd never have met otherwise.
        inside: |
          What's the hardest part of social work?
          The hard part of social work is not taking it all home with you.
          In social work the paperwork is harder going than the people.
    political_science:
      words: {it: politics and international affairs}
      extends: [any_field]
      tell: |
        My studies took me to the politics and policy side of things.
      tease: |
        And they say never to bring up politics on a first date.
      facets:
        outlook: |
          Does it make you hopeful or cynical?
          Knowing about politics makes me cynical by noon and hopeful again by dinner.
          I'm still an idealist about politics, against all the evidence.
        inside: |
          What's it like, studying politics?
          With politics, the morning paper keeps rewriting the subject.
          Studying politics means every lunch turns into an argument.
    film:
      words: {it: film}
      extends: [any_field]
      tell: |
        I went for film, the one subject you study in the dark.
      tease: |
        I hope you're getting my good side, then.
      facets:
        inside: |
          What's it like, studying film?
          Studying film is a lot of carrying equipment at odd hours.
          Study film and you notice every cut and camera angle forever.
    fine_arts:
      words: {it: the arts}
      extends: [any_field]
      tell: |
        I went the arts route.
      tease: |
        I'll try to think of tonight as a performance piece, then.
      facets:
        inside: |
          What's it like studying the arts?
          Studying the arts means defending your taste out loud every week.
          In the arts nothing is ever finished, it's just due.
    languages:
      words: {it: languages}
      extends: [any_field]
      tell: |
        Languages are my subject.
      tease: |
        So you could turn me down in several languages.
      facets:
        inside: |
          What do you like about languages?
          I like that each language cuts up the world a little differently.
          I love the words in a language that just won't translate.
    architecture:
      words: {it: architecture}
      extends: [any_field]
      tell: |
        I went for architecture, tiny models and all.
      tease: |
        So you've been quietly redesigning this room since you sat down.
      facets:
        inside: |
          What's it like, studying architecture?
          Studying architecture is late nights in the studio and glue on everything.
          Study architecture and you walk around staring upward for life.
