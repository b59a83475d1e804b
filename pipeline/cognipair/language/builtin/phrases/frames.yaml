# Frames that every topic, or every interest, fills with its own words. See docs/phrasing.md.
any_topic:
  return: |
    [Going|Getting] back to {subject},
    One more thing about {subject}:
    On {subject} again,
    To go back to {subject} for a second,
  unclear: |
    It's hard to say how we compare on that.
    We'd need more than four minutes to compare notes on that.
    I can't tell yet whether we're alike there.
  bands:
    unknown:
      react: |
        That's all right.
        Fair enough, no pressure.
        Okay, a mystery.
      recall: |
        You were a little mysterious about {subject}.
        We didn't get far on {subject}.
      empathize: |
        That's okay, not everything has a short answer.
        No need to have that all worked out.
        It's a hard thing to be put on the spot about.
      praise: |
        I like that you don't just make up an answer.
        A little mystery suits you.
      more: |
        Is it just hard to put into words?
        Would it take more than four minutes to explain?
        Is that a story for another time?
        It's just not something I have a neat answer for.
        It would take longer than we've got.
        Let's save that one for another time.
        I'd only give you a muddled answer right now.

any_interest:
  ask: |
    Are you into {it}[| at all]?
    Do you [like|enjoy] {doing}?
    Would you call yourself {fan}?
  bands:
    unknown:
      tell: |
        I've never stopped to think how I feel about {it}.
        You've caught me without an opinion on {it}.
        I'd have to get back to you on {it}.
        I'll keep you guessing about {it} for now.
    keen:
      particle: |
        Oh, [definitely|absolutely].
        Very much so.
        [Yes|Yeah], for sure.
        Oh, yes.
        Guilty.
      tell: |
        I [love|really enjoy] {doing}.
        I'm [definitely|very much] {fan}.
        I'll take any excuse to {do}.
        I'm [really|pretty] into {it}.
        {doing} is high on my list.
        I've got a real soft spot for {it}.
      too: |
        I [love|really like] {it} too.
        I'm {fan} myself.
        Same here, I'm always happy to {do}.
        I'm right there with you, I love {doing}.
        Oh, me too, I [love|really enjoy] {it}.
      but: |
        See, I [actually |]love {doing}.
        I'm more of a fan than you, then, because I really enjoy {it}.
        I have to stick up for {it}, since I'm {fan} myself.
      alike: |
        So that's [something|one thing] we have in common.
        It's [nice|great] to meet someone else who gets it.
        We could probably talk about {it} all night.
        Sounds like we'd never argue about {it}.
        I like that we're both into that.
        We should compare notes sometime.
        I knew there was something I liked about you.
        Good, then I don't have to explain the appeal.
      near: |
        I may be a little more into it than you, but we're not far apart.
        Sounds like you'd at least keep me company.
      unlike: |
        I guess I'll have to like it enough for both of us.
        Give me a little time and I might convert you.
        So we differ on {it}, but I won't hold it against you.
        I'm clearly the bigger fan at this table.
      react: |
        Oh, [nice|cool].
        That's [great|fun].
        I can tell you mean it.
        Good for you.
        Oh, really?
        I can picture that.
      recall: |
        You [said|mentioned] [earlier |]that you like {it}.
        You said you're {fan}.
        You sounded enthusiastic about {it}.
      empathize: |
        I can see why that means a lot to you.
        It's good to have something like that, especially in a hectic week.
        It sounds like {doing} really makes you happy.
        That must be a nice break from everything else.
        I can hear how much you enjoy it.
      praise: |
        You light up when you talk about {it}.
        I like people who really care about something, and you clearly do.
        You make {doing} sound [really |]appealing.
        That kind of enthusiasm looks good on you.
      tease: |
        I'll put you down as {fan}, in ink.
        So if you vanish mid-sentence, I'll assume you left to {do}.
      facets:
        origin: |
          How did you get into {it}?
          What got you started [on|with] {it}?
          A friend got me into {it}, and it [stuck|just stuck].
          It goes back so far that I can't remember how it started.
          I [sort of |]stumbled into {it} and never looked back.
          It crept up on me over the years, and now I'm hooked.
        time: |
          Do you get much time for it these days?
          How often do you get to {do}?
          I {do} whenever I can, which is never quite enough.
          I make time for it, even when life gets crazy.
          I {do} in bursts, whenever life lets up a little.
      more: |
        Do you think you'll always be into it?
        So it's not just a phase?
        Can you see yourself keeping it up?
        I can't see myself ever getting tired of {it}.
        I think {doing} will always be part of my life.
        I expect to like {it} just as much years from now.
        I have no plans to give up {it}.
    mild:
      particle: |
        Sort of.
        Yes and no.
        Somewhat.
        Up to a point.
      tell: |
        I can take or leave {it}.
        I like {doing} [well enough|now and then], but it's not a passion.
        I'm somewhere in the middle on {it}.
      too: |
        I'm about the same, I like {it} in moderation.
        I'm in the middle on {it} too.
        Same here, I'll {do} now and then, but that's about it.
      but: |
        I'm more in the middle on {it} myself.
        I don't feel as strongly, I can take {it} in moderation.
        For me, {doing} is just okay.
      alike: |
        So we're equally lukewarm, which is a kind of bond.
        Sounds like neither of us would plan a weekend around it.
        We're on the same fence, then.
      near: |
        We're not so far apart on that.
        I think we could meet halfway there.
      unlike: |
        You feel more strongly about it than I do.
        So we're not quite in the same place on {it}, and that's fine.
        I guess I'm the moderate at this table.
      react: |
        That's reasonable.
        Makes sense.
        Okay, I get that.
        Sure, everything in moderation.
      recall: |
        You sounded [lukewarm|on the fence] about {it} [earlier|before].
        You were sort of in the middle on {it}.
      empathize: |
        I get that, not everything has to be a passion.
        That makes sense, there are only so many hours in a week.
        It's fine to just like something a little.
      praise: |
        I like that you don't oversell it.
        That's a refreshingly balanced answer.
        You could have faked some enthusiasm there, and I like that you didn't.
      tease: |
        I'll mark you down as a firm maybe on {it}.
        That's the most diplomatic position on {it} I've ever heard.
      facets:
        company: |
          What does it take to get you to {do}?
          When are you in the mood for it?
          I'll {do} if the mood strikes, but I rarely plan on it.
          I mostly {do} when I've got a free day and no better plan.
          I'm most likely to {do} when I need a change of pace.
        limit: |
          What keeps you from getting more into it?
          Why only so-so, do you think?
          I'd probably {do} more if I had the time.
          It's pleasant enough while it lasts, and then I forget all about it.
          Other things just tend to win out over {it}.
      more: |
        Could you see yourself getting more into it?
        Do you think it might grow on you?
        I might get more into {it} someday, but I'm in no hurry.
        I think {doing} once in a while will always be enough for me.
        I doubt I'll ever be more than casual about {it}.
    averse:
      particle: |
        No, sorry.
        Honestly, no.
        Not so much.
        I'm afraid not.
      tell: |
        I'm not [much of|really] {fan}.
        I've never [really |]gotten into {it}.
        {doing} [just isn't|isn't really] my thing.
      too: |
        I'm not {fan} either.
        Same here, {doing} does very little for me.
        I don't care much for {it} either.
      but: |
        I have to admit, I'm not {fan} myself.
        See, I've never been able to get into {it}.
        I wish I could say the same, but {doing} isn't for me.
      alike: |
        Good, so neither of us has to pretend.
        That's one thing we'd never drag each other into.
        It's a relief to find someone else who doesn't get it.
        We can skip {it} together, then.
      near: |
        It doesn't sound like you'd miss it much, either.
        So neither of us is exactly a fanatic.
      unlike: |
        I guess we'll have to agree to differ on {it}.
        You can have my share.
        So that one's more your department than mine.
        I'm glad somebody gets something out of it, though.
      react: |
        Fair enough.
        Well, that's honest.
        Okay, good to know.
        Duly noted.
      recall: |
        You [said|mentioned] you're not [big on|really into] {it}.
        You didn't sound wild about {it} [earlier|before].
      empathize: |
        That's fair, it's not for everyone.
        No point forcing yourself if you don't enjoy it.
        It must get old when people keep insisting you'd like it.
      praise: |
        I like that you just say so.
        It's refreshing that you don't pretend to like everything.
        You know your own mind, and I respect that.
      tease: |
        I'll cancel the surprise I had planned, then.
        I'm crossing {it} off the list as we speak.
      facets:
        tried: |
          Have you ever given it a real try?
          Did you ever give {it} a chance?
          I've given {it} a fair shot, and it never took.
          I've probably never given {it} a fair chance, to be honest.
          Friends have tried to get me into {it}, with no luck.
        persuade: |
          Could anyone talk you into it?
          Would you {do} if somebody asked nicely?
          I might {do} for the right person, but I'd grumble.
          People can try to sell me on {it}, but I'm pretty stubborn.
          It would take a decent bribe to get me to {do}.
      more: |
        Do you ever feel like you're missing out?
        So you don't miss it at all?
        I get along fine without {it}.
        I don't feel I'm missing much by skipping {it}.
        I've made my peace with not being {fan}.
