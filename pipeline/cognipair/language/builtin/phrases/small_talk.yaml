# Wording that belongs to no topic. A key may have _warm, _cool and _formal forms. See docs/phrasing.md.
small_talk:
  greet: |
    [Hi|Hey]. [I hope this seat is free.|I think the rotation says it's us.|These chairs are not built for lingering.]
    [Hello|Hi] there, [pleased|glad] to meet you. [I'll try to talk fast.|I'm told we're on the clock.]
    Oh, [hi|hello]. [Give me one second to get settled.|I almost went to the wrong table.]
    [Hi|Hey]! [So this is speed dating.|Fresh table, fresh start.]
    [Hi|Hey|Hello], [nice|good] to meet you.
    [Hi|Hey] there. [I think I'm at the right table.|Looks like it's our turn.|I guess we're up.]
    [Hi|Hello]. [So, four minutes on the clock.|Here we go, four minutes.|I hope you can hear me over all this.]
    [Hey|Hi], I believe we're next on each other's cards.
    [Hi|Hello]. [Let me just find a place for this clipboard.|Sorry, my name tag keeps peeling off.]
  greet_warm: |
    [Hi|Hey]! It's [really|so] nice to meet you.
    [Hi|Hey] there! [This looks like a good table to be at.|I've got a good feeling about this table.]
    [Hello|Hi]! [Welcome to the next four minutes of your life.|Let's make these four minutes count.]
    [Hey|Hi], great to meet you! [What a setup this is.|It's quite a crowd tonight.]
  greet_cool: |
    [Hi|Hello]. [I guess it's us now.|So, here we are.|I think you're next.]
    [Hello|Hi] there.
  greet_formal: |
    Good evening. [It's a pleasure to meet you.|I'm very glad to meet you.]
    Hello, and good evening. I believe we're paired for this round.
  greet_reply: |
    Oh, [hey|hi]. [No rush, get comfortable.|I was just catching my breath.|You'll have to speak up a little in here.]
    [Hi|Hello], welcome. [Not much of a table, but it's ours.|We'd better get talking.]
    [Hey|Hi], good to see you. [Let's dive in.|I'll follow your lead.|I'll try to keep my answers short.]
    [Hi|Hey], [glad|happy] to meet you. [It's loud in here, so I'll lean in.|I'm still getting the hang of this.|Ready when you are.]
    [Hello|Hi] to you too. [The clock's running, I guess.|Let's see how this goes.]
    Ah, [hello|hi]. [Let me put this pen down.|I'm all ears.|Good to be sitting down.]
  greet_reply_warm: |
    [Hi|Hey], lovely to meet you! [I'm glad it's our turn.|You've got my full attention.]
    Well, hello! [It's good to see a friendly face.|That's a nice way to start.]
    [Hey|Hi] yourself! [I'm ready if you are.|Four minutes, all yours.]
  greet_reply_cool: |
    [Yes, hi|Oh, hello]. [Let's get started, then.|Ready when you are.]
    [Hey|Evening]. [Go ahead.|All right, then.]
  greet_reply_formal: |
    Good evening to you. [The pleasure is mine.|I'm pleased to meet you.]
    Hello, I'm delighted to make your acquaintance.
  close: |
    [Ah, there goes the bell.|I see the next person hovering.] [Nice chatting with you.|I hope the rest of your night goes well.]
    [There's the bell.|I think that's our time.|Looks like they're moving us along.] It was [nice|good] [talking to|meeting] you.
    [There's the signal.|And that's four minutes.] Thanks for the [chat|conversation].
    [Sounds like time's up.|People are getting up, so that must be it.] [Good luck with the rest of the night.|I'm glad we got to talk.]
  close_warm: |
    [Ugh, the bell.|Of course the bell goes now.|Just when it was getting good, there's the bell.] [I had a good time talking with you.|You've been great company.]
    [No way, that's the bell already.|That can't have been four minutes.|Wow, that went fast.] [I really enjoyed this.|It was so nice talking to you.|This was fun.]
    [And there's the bell, just as we got going.|They're calling time on us.] [It was great to meet you.|Thanks for making that so easy.]
  close_cool: |
    [Well, that's time.|That's the bell.|Okay, I think we're done.] [Enjoy your evening.|Take care.|Good luck tonight.]
  close_formal: |
    [I believe our time is up.|That appears to be the bell.] [Thank you for the conversation.|It was a pleasure to meet you.]
  close_reply: |
    [Yep, time to move|Okay, off we go]. [It was good to meet you.|Have a nice night.|Good luck at the next table.]
    [Nice meeting you|Good talking with you]. [Enjoy the rest of the night.|Have fun out there.]
    [Thanks, and take care|All right, take care]. [On to the next table.|Don't forget your scorecard.]
    [That was quick.|So soon.] [Have a good rest of the evening.|Thanks for chatting.]
  close_reply_warm: |
    [That flew by!|Already!] [I had a really nice time.|It was lovely meeting you.|I'm so glad we got to chat.]
    [Thank you, that was a pleasure.|Aw, I enjoyed that.] [Have a great rest of the night!|Take care of yourself!]
  close_reply_cool: |
    [Right|Okay|Sure]. [Bye, then.|Have a good night.|So long.]
  close_reply_formal: |
    [Thank you kindly.|The pleasure was mine.] [I hope you enjoy the rest of the evening.|I wish you a pleasant evening.]
  out_of_time: |
    I'll have to owe you that answer.
    That one needs more time than we have.
  dodge: |
    [Maybe another time.|Let's skip that one.]
    Hold that thought.
    Oh, that's a long story.
    I'll pass on that one for now.
    Ask me that again later.
  dismiss: |
    [Anyway.|Whatever.] Let's move on.
    I don't have much to say to that.
    That doesn't really interest me.
    If you say so.
    I'd rather not get into it.
    [Right|Sure], well, good for you.
    I think we've covered that.
    Honestly, I stopped listening for a second.
    I'm just watching the clock at this point.
    There's not much to talk about there.
  stung: |
    Oh. Okay, then.
    Well, that's direct.
    Ouch.
    All right, point taken.
    Um, okay.
    Message received.
  laugh: |
    Ha, [so true|exactly].
    That's [funny|a good one].
    Ha, don't make me laugh, we're on the clock.
    Ha[!|, good one.]
    [Ha, that's|That's] [pretty good|not bad].
    Okay, that got me.
    Ha, [fair point|you're not wrong].
    I'm going to steal that line.
    Ha, [I'll give you that|well put].
  laugh_warm: |
    [Ha, I love that!|Ha, that's great!]
    Stop, you'll make me spill my drink.
    Oh, that's funny.
    Ha, I needed that.
  laugh_cool: |
    Heh.
    Very funny.
    Mm, cute.
  laugh_formal: |
    That's very good.
    I'll have to remember that one.
  thank: |
    [Oh, thanks|Thank you].
    That's [nice|kind] of you[| to say].
    Well, I'll take that.
    Thanks, I try.
    I appreciate that.
  thank_warm: |
    Aw, [thank you|that's sweet]!
    Now you're making me blush.
    That just made my night.
    What a nice thing to say.
  thank_cool: |
    Um, thanks.
    Noted, thanks.
  thank_formal: |
    You're very kind.
    Thank you, that's generous.
  react_cool: |
    I see.
    Okay.
    Mm-hm.
    Huh.
  react_alike: |
    [What are the odds.|Well, there you go.]
    That's good to hear.
    Oh, that's nice.
    So far, so good.
    Oh, good.
    How about that.
    Nice, I like that.
  react_near: |
    Close enough.
    I can work with that.
  react_unlike: |
    Oh, okay.
    True.
    I can live with that.
    Huh, interesting.
    Fair enough.
    [Well, it takes all kinds.|Variety is good.]
    Nothing wrong with that.
    It'd be dull if we were all the same.
  react_unclear: |
    That's all right.
    No problem.
  hedge: |
    [Um|Hmm], let me think.
    Oh, um,
    Well, let's see,
    Hmm,
    How do I put this.
    Uh, okay,
    Gosh, well,
  restate: |
    Again,
    Really,
    Honestly,
    Seriously,
    Once more,
    Well,
  ask_back: |
    [What|How] about you?
    And you?
    [What|How] about yourself?
    And yourself?
    You?
  ask_back_lead: |
    [What|How] about you,
    And you,
    Your turn,
    Same question back:
  turn_back: |
    Anyway,
    But wait,
    And before I forget,
    Actually, hang on,
    Now,
  turn_away: |
    Anyway,
    You know,
    I have to say,
  react_ahead: |
    You'll get there.
    There's no rush.
  your_turn: |
    But back to you,
    Now I'm curious,
    In your case,
    But tell me,
  as_for_you: |
    As for you,
    But about what you said,
    And hearing your side of it,
  opener: |
    So,
    So tell me,
    Okay,
    I'm curious,
    Let's see,
    All right,
  next_question: |
    [Okay, my turn.|My turn to ask.]
    Anyway,
    Here's one for you:
    Now let me ask you something.
    But enough about me.
    While I think of it,
    So, next question:
  change: |
    [Okay, new|Totally different] [subject|topic]:
    Let me [switch gears|change the subject].
    On a [completely |]different note,
    While I have you here,
    Let me try another topic.
    Jumping around a bit,
    Moving right along,
    Out of curiosity,
    Changing tack a little,
    Here's something else I wanted to ask.
  joke_aside: |
    By the way,
    You know,
    On another note,
    Random thought:
    Come to think of it,
  aside: |
    By the way,
    On another note,
    On a different subject,
    For what it's worth,
    And while I think of it,
    Here's something about me:
    Also,
  volunteer: |
    [So, a|A] little about me:
    Fun fact about me:
    I'll go ahead and share something:
    In case you're wondering,
  filler: |
    It's quite a scene in here tonight.
    Four minutes is a funny length of time.
    I keep losing my train of thought in this noise.
    There's so much one could talk about.
    I wonder how the other tables are doing.
  empathize: |
    This is a strange way to meet people, for all of us.
    [There's no script for this|Nobody's an expert at this], so we can make it up as we go.
    It's a lot, meeting so many people in one night.
    It takes a little nerve to sit down across from a stranger.
    [I hope|Hopefully] the evening's been kind to you so far.
    We can just relax and talk, [no pressure|never mind the scorecards].
    It's hard to hear yourself think in here, I know.
    I think everybody in here is a little nervous.
    It's okay if we don't fit everything in.
  praise: |
    You're [really |very |]easy to talk to.
    I like your energy[|, by the way].
    You have a [nice|good] way of putting people at ease.
    You seem [really |]comfortable in your own skin.
    I like how you [put things|say what you think].
    You're good company.
    You actually listen, which is [rare|nice].
  praise_warm: |
    You have a [great|really nice] smile[|, by the way].
    I'm really enjoying talking to you.
    You're making this a lot more fun than I expected.
  joke: |
    I've said my own name so many times tonight that it's stopped sounding real.
    This is the most efficient my love life has ever been.
    I feel like I should have brought slides.
    My name tag is putting in more effort than I am.
    This is like a job interview, except with [worse lighting|drinks].
    I keep waiting for someone to ask where I see myself in five years.
    Four minutes is still longer than I get with my doctor.
    If this goes badly, it's also the shortest bad date on record.
    I've been on hold for longer than this whole date.
    Nothing says romance like a clipboard and a name tag.
    Somebody looked at dating and decided it needed more paperwork.
    I'm told the scorecards go on our permanent record.
    Somewhere a spreadsheet is deciding our fate.
    It's musical chairs, but with more at stake.
    By the end of tonight I'll be introducing myself to the coat rack.
    At this volume, feel free to assume I said something brilliant.
