# The built-in engine's words in an interview. A candidate's phrases state nothing about their past: facts
# come in only through {years} and {deed}, from the résumé. assessor.py reads these words back, so a method
# must hold one of its step's cues, and a liking one of the wordings that it knows.
interviewer:
  greet:
    - Hello, and thank you for coming in. This interview is for the {post}.
    - Welcome, and please make yourself comfortable. We are here to talk about the {post}.
  close:
    - That is all from me. Thank you for your time; we will be in touch.
    - We are out of time. Thank you for coming, and you will hear from us soon.
  warm: [Thank you., "Thanks, that helps.", "All right, thank you.", "", Understood., ""]
  cool: [I see., Right., Very well., ""]
  opens:
    technical: [Let us turn to the technical side., Now for some technical questions.]
    problem_solving:
      - "Here is a problem of the kind that you would meet. {problem}"
      - "I would like to think through a problem with you. {problem}"
    culture_fit: [Now a few questions about how the team works., Let us talk about how we work together here.]
    decision: [We are nearly done., That covers my questions.]
  change_topic: [Let me move on., On to something else., Next topic.]
  recall: [I would like to go back for a moment., Let me return to something that you said.]
  ask:
    work_so_far:
      - To begin, tell me about some work that you have done.
      - Could you start with a piece of work that shows what you do?
    required:
      - The job requires {name}. What is your experience with it?
      - You would need {name} here. How have you used it?
      - Tell me about your work with {name}, which is essential for us.
      - We depend on {name}. Where do you stand with it?
    wished:
      - We would welcome {name}, though it is not essential. Have you used it?
      - It would be a bonus if you knew {name}. Do you?
      - What about {name}? It is not a must, but it would help.
    understanding_the_problem: ["Where would you start?", "What would you do first?"]
    weighing_options:
      - Suppose that you now know what is going on. How would you choose what to do?
      - Say there are several ways forward. How would you pick one?
    making_a_plan: ["Once you have chosen, how would you carry it out?", "How would you get that done?"]
    checking_the_result: ["And how would you know that it had worked?", "How would you tell whether it was solved?"]
    value:
      - "One thing that defines this team is {name}. {description} How does that sit with you?"
      - "We set store by {name}. {description} What is your view?"
      - "You would find {name} here. {description} How do you feel about that?"
    any_questions: ["What would you like to ask me?", "Is there anything that you would like to know?"]
  probe:
    work_so_far: ["What else have you worked on?"]
    held: ["What else have you done with {name}?", "Is there other work with {name} that you could tell me about?"]
    lacked: ["How would you get up to speed with {name}?", "What would you do about the gap in {name}?"]
    step: ["When it comes to {name}, is there a case from your own work that you could add?"]
    value: ["Is there more that you can tell me about {name}, from your own work?"]
  tells:
    required: ["{name} is central to the job, so you would use it from the start."]
    wished: ["{name} is a smaller part of the job, and one that could be learnt here."]
    value: ["It is something that we look for in everyone who joins."]
    the_role: ["Above all, the job calls for {skills}."]
  agree:
    skill: [That is just the kind of work that we need., That fits the job well.]
    value: [We see that the same way., Then you would feel at home on that score.]
  disagree:
    skill: ["I have to say that {name} does matter for this job."]
    value: [There we differ. It is a real part of working here.]
  empathise:
    low: [That is all right. I appreciate a straight answer., Nobody ticks every box. Thank you for being frank.]
    high: ["Thank you, that is clear.", That gives me a good picture.]
  compliment: [That is a good answer., I like that answer.]
  joke: [I promise that the questions run out before the coffee does., "Do not worry, there is no whiteboard."]
  dismiss: [I think I have heard enough on that.]

candidate:
  greet: [Thank you for having me., Thank you. I am glad to be here., Hello. Thank you for the invitation.]
  close: [Thank you for your time., Thank you. I look forward to hearing from you.]
  example: ["For example, {deed}.", "To give one case, {deed}.", "{deed}.", "In one piece of work, {deed}."]
  repeated: ["As I mentioned, {deed}.", "Again, {deed}."]
  another: ["Here is another case: {deed}.", "Besides that, {deed}."]
  no_other: [The case that I described is the best that I can offer., "I gave you my clearest example, I think."]
  no_example: ["I cannot point to a particular case, I am afraid.", I have no example to give you for that.]
  still_averse: [Only that I would rather be open about it now than later.]
  background: ["To give you an idea, {deed}.", "To take one piece of work, {deed}."]
  no_background: [I would rather take your questions one at a time.]
  years:
    - I have {years} of experience with {name}.
    - I have worked with {name} for {years}.
    - I have been using {name} for {years}.
  held: ["Yes, I have used {name}.", "I do have experience with {name}."]
  listed:
    - I list {name} among my skills, though I have no particular project to point to.
    - You will find {name} on my résumé, but without a project to go with it.
  lacked:
    - I cannot claim any experience with {name}.
    - That is not on my résumé, and I will not claim to know {name}.
    - To be straight with you, I cannot claim {name}.
  catching_up:
    - I would start on a small, real task, and ask someone who knows it to look over my work.
    - I would set time aside for it in the first weeks, and ask for help early.
  volunteers: ["Let me add something.", "There is one more thing that may be relevant."]
  method:
    understanding_the_problem:
      - "I would gather evidence before changing anything: when it happens, to whom, and what changed before it began."
      - I would pin down what is going wrong and for whom, then investigate one possible cause at a time.
    weighing_options:
      - I would write down two or three alternatives, and compare them on cost, risk and time.
      - I would trial the most promising ideas on a small scale, and compare the results.
    making_a_plan:
      - I would plan it in stages that can each be undone, and tell the people affected beforehand.
      - I would prioritise the step that helps most, and agree on a schedule for the rest.
    checking_the_result:
      - I would measure the same thing before and after, and keep watching it for some weeks.
      - I would agree on what success means beforehand, and verify it with those who had the problem.
  hunch:
    understanding_the_problem: [I would go with my first guess at the cause and see what happens.]
    weighing_options: [I would take the most familiar way and stay with it.]
    making_a_plan: [I would get started and sort out the details along the way.]
    checking_the_result: ["If nobody complained any more, I would call it done."]
  keen: ["That suits me: I care about {name}.", "I would welcome {name}; it suits me.", "I care about {name} too."]
  neutral: ["I have no strong feelings about {name}, and could work with it.", "I could take or leave {name}."]
  averse: ["To be honest, {name} does not suit me.", "I have to say that {name} is not for me."]
  ask:
    skill: ["May I ask how the team uses {name}?", "What part does {name} play in the job?"]
    value: ["How much does that count here?", "Is that expected of everyone?"]
    the_role: ["What would the work mostly consist of?", "What matters most in this job?"]
  agree:
    skill: [That side of the job appeals to me., I would be glad to do more of it.]
    value: [It is good to hear that the team thinks so., I think we would agree there.]
  disagree:
    skill: [I realise that this is not what you hoped to hear., I hope that it need not rule me out.]
    value: [I think we differ there., I would rather say so now than later.]
  empathise: [Thank you., Understood., I appreciate that.]
  compliment: [It sounds like interesting work., "That is a good question, by the way."]
  joke: [I hope that the questions do not get much harder than that., "So far, this is less frightening than I feared."]
  dismiss: ["Can we move on?"]
