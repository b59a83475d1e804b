# Fields of study. See docs/phrasing.md.
any_field:
  tell: |
    I'm studying {it}.
    I'm in {it}[| these days].
    My field is {it}.
    I'm doing a degree in {it}.
  too: |
    I'm in {it} too.
    No way, I'm also studying {it}.
    Same field here, {it}.
  but: |
    I'm in {it} myself.
    I went a different way and I'm studying {it}.
    I'm over in {it}.
  alike: |
    We must have walked right past each other on campus.
    It's a small campus after all.
    Funny that it took a speed date for two people in {it} to meet.
    So I don't have to explain my days to you.
    We probably complain about exactly the same things.
    We'd better not talk shop the whole time.
  unlike: |
    I know next to nothing about your field, so go easy on me.
    We probably live in different corners of the library.
    I like hearing what the rest of campus is up to.
    Different subject, same lack of sleep, I bet.
    So we'd make a well-rounded trivia team.
    I've always wondered what goes on in your department.
    So we spend our days on pretty different things.
    That means we could each teach the other something.
    It's nice to talk to someone outside my own program.
    No wonder our paths haven't crossed in class.
  ahead: |
    It took me a while to choose, though.
    Some days I envy people who can still pick anything.
  react: |
    Oh, interesting.
    Ah, {it}.
    That must keep you busy.
    Oh, [neat|nice].
  recall: |
    You [said|mentioned] you're in {it}.
    You were saying you study {it}.
  empathize: |
    That sounds like a lot of work.
    I imagine {it} takes a lot out of you some weeks.
    It can't be easy to get a night off from that.
  praise: |
    It takes real commitment to study {it}.
    You seem like someone who'd be good at {it}.
    I'm impressed, that's not an easy path.
  facets:
    surprise: |
      Is it what you expected?
      Has anything about the program surprised you?
      I didn't expect school to be so much about managing my time.
      The program is about what I pictured, only with more coffee.
      I came in thinking I knew a lot, and the program cured me of that.
      I'm enjoying my classes more than I thought I would.
    study: |
      Where do you get your work done?
      Where do you hide out to study?
      I've more or less moved into the library.
      I study in a coffee shop, making one cup last for hours.
      I work at home, dangerously close to the fridge.
    why: |
      What drew you to {it}?
      How did you end up in {it}?
      I tried to talk myself out of {it}, and it didn't work.
      I took one class in {it} on a whim, and that was that.
      One good teacher got me hooked on {it}, and here I am.
      I kept coming back to {it} until I finally gave in.
      I sort of drifted into {it}, and it turned out to suit me.
      I picked {it} because it was the one thing that never bored me.
    workload: |
      How's the workload?
      Is the program treating you well?
      My program comes in waves, calm one week and brutal the next.
      School is more work than I expected, but I'm keeping up.
      I'm always about one week behind in class, like everybody else.
      School is manageable until exams, and then I disappear.
      My classes keep me busy, but I still sleep most nights.
    classmates: |
      What are the people in your program like?
      How do you like your classmates?
      The people in my program are intense, but mostly in a good way.
      My classmates are a lot friendlier than I'd feared.
      I learn as much from my classmates as from the professors.
  more: |
    Would you pick it again?
    Are you glad you chose it?
    Most days I'm glad I picked {it}.
    I think I'd choose {it} all over again.
    On balance, I have no regrets about {it}.

field_of_study:
  words: {subject: school}
  ask: |
    What [are you studying|do you study]?
    What's your field?
    What program are you in?
    What are you in school for?
  joke: |
    Grad school is just a very expensive way to get a library card.
    I think we're all majoring in lack of sleep.
    Every degree here comes with a free minor in coffee.
    I've explained what I study so often tonight that I almost understand it.
  bands:
    unknown:
      tell: |
        What I study is hard to sum up in a sentence.
        I don't have a neat label for what I study.
        My studies would take the whole four minutes to explain.
    undecided:
      tell: |
        I haven't settled on a field yet.
        I'm still deciding what to study.
        My field is officially undecided.
      too: |
        I haven't picked a field either.
        Same here, I'm still choosing a field.
      but: |
        I haven't settled on a field myself.
        You're ahead of me, I'm still choosing what to study.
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
        You mentioned you're still deciding what to study.
      empathize: |
        It's a big choice, so it makes sense to take your time.
        It must get tiring to be asked about it.
      praise: |
        It takes nerve to admit that in this crowd.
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
        I'm trying not to panic about picking a field.
    law:
      words: {it: law}
      extends: [any_field]
      tell: |
        I'm in law school.
      tease: |
        I'll be careful what I say, then, in case it's held against me.
      facets:
        outlook: |
          Has it changed how you think?
          Law has me reading the fine print on everything now.
          Since starting law, I answer every question with "it depends" first.
        inside: |
          What's law school really like?
          Law school is mostly reading cases and praying I don't get called on.
          Law school is like learning a language where every word is a trap.
    mathematics:
      words: {it: math}
      extends: [any_field]
      tell: |
        I'm a math student.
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
        I'm in the social sciences.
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
          I like that in social science, every subway ride counts as fieldwork.
    medicine:
      words: {it: medical science}
      extends: [any_field]
      tell: |
        I'm on the medical side of things.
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
        I'm an engineering student.
      tease: |
        So you've already thought of three ways to fix this wobbly table.
      facets:
        outlook: |
          Are you more theory or hands-on?
          I'm a hands-on engineer, I want to see the thing run.
          I like the theory side of engineering, where nothing catches fire.
        inside: |
          What do you like about engineering?
          I like that in engineering a thing either works or it doesn't.
          Engineering lets me take things apart and call it homework.
    writing:
      words: {it: English and writing}
      extends: [any_field]
      tell: |
        I'm on the writing side of things.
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
        I'm a humanities student.
      tease: |
        So you can tell me what all of this means, in the larger sense.
      facets:
        outlook: |
          What do people say when you tell them?
          People always ask what I'll do with a humanities degree, and I just smile.
          People hear humanities and tell me about a class they loved once.
        inside: |
          What keeps you going in the humanities?
          I like that the humanities ask questions nobody has settled in two thousand years.
          Every so often some long-dead author says exactly what I was thinking, and that keeps me going.
    business:
      words: {it: business}
      extends: [any_field]
      tell: |
        I'm a business student.
      tease: |
        So technically this counts as networking for you.
      facets:
        outlook: |
          Which classes do you actually like?
          I like the strategy classes, where there's no right answer.
          I turned out to like finance, to my own surprise.
          My negotiation class is the most fun I've had in school.
        inside: |
          What's business school actually like?
          Business school is one long group project, with spreadsheets.
          Half of business school is case studies and the other half is shaking hands.
    education:
      words: {it: education}
      extends: [any_field]
      tell: |
        I'm studying to work in education.
      tease: |
        I'll sit up straight, then.
      facets:
        outlook: |
          Has it changed how you see your own teachers?
          Studying education makes me want to apologize to all my old teachers.
          Now I catch myself grading my professors on their teaching.
        inside: |
          What do you like most about education?
          The best thing in education is the moment something clicks for a student.
          I like that education is about how people actually change.
    natural_science:
      words: {it: the sciences}
      extends: [any_field]
      tell: |
        I'm a science student.
      tease: |
        So you'll want to repeat this date three times before you trust the result.
      facets:
        outlook: |
          Can you explain your work to outsiders?
          I can explain my science, but I need a napkin to draw on.
          My relatives have stopped asking what my research is about.
        inside: |
          What's the science like, day to day?
          Day to day, science is mostly finding out why the last thing didn't work.
          Science is long stretches of nothing and then one very good afternoon.
    social_work:
      words: {it: social work}
      extends: [any_field]
      tell: |
        I'm a social work student.
      tease: |
        So you're professionally trained to get through awkward conversations.
      facets:
        outlook: |
          What keeps you going?
          In social work, one small win can carry me for a month.
          The people I meet through social work keep me going.
        inside: |
          What's the hardest part of social work?
          The hard part of social work is not taking it all home with me.
          In social work the paperwork wears me out more than the people do.
    political_science:
      words: {it: politics and international affairs}
      extends: [any_field]
      tell: |
        I'm on the politics and policy side of things.
      tease: |
        And they say never to bring up politics on a first date.
      facets:
        outlook: |
          Does it make you hopeful or cynical?
          Studying politics makes me cynical by noon and hopeful again by dinner.
          I'm still an idealist about politics, against all the evidence.
        inside: |
          What's it like studying politics right now?
          With politics, the morning paper keeps rewriting my syllabus.
          Studying politics means every seminar turns into an argument.
    film:
      words: {it: film}
      extends: [any_field]
      tell: |
        I'm in film school.
      tease: |
        I hope you're getting my good side, then.
      facets:
        inside: |
          What's film school like?
          Film school is a lot of carrying equipment at odd hours.
          Film school has me noticing every cut and camera angle.
    fine_arts:
      words: {it: the arts}
      extends: [any_field]
      tell: |
        I'm an arts student.
      tease: |
        I'll try to think of tonight as a performance piece, then.
      facets:
        inside: |
          What's it like studying the arts?
          Studying the arts means defending my taste out loud every week.
          In the arts nothing is ever finished, it's just due.
    languages:
      words: {it: languages}
      extends: [any_field]
      tell: |
        I'm a language student.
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
        I'm in architecture school.
      tease: |
        So you've been quietly redesigning this bar since you sat down.
      facets:
        inside: |
          What's architecture school like?
          Architecture school is late nights in the studio and glue on everything.
          Architecture school has me walking around the city staring upward.
