-- The raw layer: what Python writes and dbt reads. Python takes each table's columns and types from here.
create schema raw;

create table raw.cohorts (
    cohort_id varchar not null,
    cohort varchar not null,
    is_synthetic boolean not null
);

-- Sign-up answers, null where blank. Importance and self-ratings are in human_surveys.
create table raw.participants (
    cohort_id varchar not null,
    participant_id bigint not null,
    wave integer not null,
    gender varchar not null, -- female, male
    age integer,
    field_of_study varchar,
    career varchar,
    hometown varchar,
    goal varchar,
    dating_frequency integer, -- 1 (several times a week) to 7 (almost never)
    going_out_frequency integer,
    expected_happiness double,
    same_religion_importance double,
    interest_sports double,
    interest_watching_sports double,
    interest_exercise double,
    interest_dining double,
    interest_museums double,
    interest_art double,
    interest_hiking double,
    interest_gaming double,
    interest_clubbing double,
    interest_reading double,
    interest_tv double,
    interest_theater double,
    interest_movies double,
    interest_concerts double,
    interest_music double,
    interest_shopping double,
    interest_yoga double,
    -- What they think the other sex looks for, out of 100.
    sought_attractive double,
    sought_sincere double,
    sought_intelligent double,
    sought_fun double,
    sought_ambitious double,
    sought_shared_interests double
);

-- One row for each date. It holds no outcome.
create table raw.seating (
    cohort_id varchar not null,
    wave integer not null,
    round integer not null, -- from 1
    first_id bigint not null, -- the lower id
    second_id bigint not null,
    yes_budget double -- the share of their dates that people could say yes to, where it was limited
);

create table raw.human_dates (
    cohort_id varchar not null,
    wave integer not null,
    round integer not null,
    rater_id bigint not null,
    partner_id bigint not null,
    decision integer not null, -- 1 is yes
    is_match boolean not null,
    attractive double,
    sincere double,
    intelligent double,
    fun double,
    ambitious double,
    shared_interests double,
    liking double,
    perceived_interest double
);

-- Complete answers only. Importance is rescaled to sum to 100.
create table raw.human_surveys (
    cohort_id varchar not null,
    participant_id bigint not null,
    survey varchar not null, -- t1, mid, t2, t3, hindsight
    measure varchar not null, -- importance, self_rating
    attribute varchar not null,
    value double not null
);

create table raw.cleaning_log (
    cohort_id varchar not null,
    action varchar not null, -- dropped, clipped, rescaled, filled
    source_column varchar not null,
    participant_id bigint,
    source_line integer,
    original_value varchar,
    new_value varchar,
    reason varchar not null
);

create table raw.agent_profiles (
    cohort_id varchar not null,
    participant_id bigint not null,
    wave integer not null,
    openness double not null,
    conscientiousness double not null,
    extraversion double not null,
    agreeableness double not null,
    neuroticism double not null,
    importance_attractive double not null,
    importance_sincere double not null,
    importance_intelligent double not null,
    importance_fun double not null,
    importance_ambitious double not null,
    importance_shared_interests double not null,
    self_attractive double not null,
    self_sincere double not null,
    self_intelligent double not null,
    self_fun double not null,
    self_ambitious double not null
);

create table raw.runs (
    run_id varchar not null,
    scenario varchar not null,
    cohort_id varchar not null,
    arm varchar not null, -- a readable label, the same for all replicates
    engine varchar not null,
    model varchar,
    depth varchar,
    architecture varchar not null,
    evidence varchar not null,
    evolution varchar not null,
    variant varchar not null,
    control varchar, -- no_conversation, shuffled_profiles
    silenced varchar, -- modules, separated by commas
    settings varchar not null, -- the whole arm, as JSON
    code_version varchar not null,
    seed bigint not null,
    replicate integer not null,
    created_at timestamp not null
);

create table raw.simulated_dates (
    run_id varchar not null,
    encounter_id varchar not null,
    wave integer not null,
    round integer not null,
    rater_id bigint not null,
    partner_id bigint not null,
    p_yes double not null,
    decision integer not null,
    is_match boolean not null,
    -- One draw, which includes taste and chemistry.
    attractive double not null,
    sincere double not null,
    intelligent double not null,
    fun double not null,
    ambitious double not null,
    shared_interests double not null,
    liking double not null,
    perceived_interest double not null,
    -- Forecasts, which leave them out.
    expected_attractive double not null,
    expected_sincere double not null,
    expected_intelligent double not null,
    expected_fun double not null,
    expected_ambitious double not null,
    expected_shared_interests double not null,
    expected_liking double not null,
    -- The chance of a yes before a word was said.
    first_attraction double not null,
    -- The four session evaluations, from 0 to 1.
    session_attraction double not null,
    session_similarity double not null,
    session_comfort double not null,
    session_interest double not null,
    p_yes_source varchar -- state, logprobs, stated
);

create table raw.utterances (
    run_id varchar not null,
    encounter_id varchar not null,
    wave integer not null,
    utterance_index integer not null, -- from 0; a turn is two
    speaker_id bigint not null,
    listener_id bigint not null,
    phase varchar not null, -- introduction, response, follow_up, shared_interest, decision
    act varchar not null,
    topic varchar,
    answered_topic varchar, -- set where it opens by answering the question before it
    is_question boolean not null,
    warmth double not null,
    text varchar not null,
    -- The speaker's state as it spoke. Attraction is its chance of a yes if the date ended there.
    attraction double not null,
    valence double not null,
    arousal double not null
);

create table raw.cognitive_traces (
    run_id varchar not null,
    encounter_id varchar not null,
    wave integer not null,
    utterance_index integer, -- null for the thought that closes a date
    agent_id bigint not null,
    phase varchar not null,
    cycle integer not null, -- from 1
    module varchar not null, -- a silenced module has no rows
    act varchar not null, -- what it proposed
    topic varchar,
    salience float not null, -- 0 to 1
    weight float not null, -- sums to 1 in a cycle
    is_broadcast boolean not null, -- at most one in a cycle
    -- Its row of the conflict matrix, from 0 to 1; null against a silenced module.
    conflict_emotion float,
    conflict_memory float,
    conflict_planning float,
    conflict_social_norms float,
    conflict_goal_tracking float
);

create table raw.agent_surveys (
    run_id varchar not null,
    wave integer not null,
    participant_id bigint not null,
    survey varchar not null, -- t1 (the profile), mid, t2, t3
    measure varchar not null,
    attribute varchar not null,
    value double not null, -- one draw
    expected double not null -- the forecast
);

-- Each twin's forecast preferences after each of its dates.
create table raw.preference_paths (
    run_id varchar not null,
    wave integer not null,
    participant_id bigint not null,
    dates_held integer not null, -- 0 is the start of the evening
    measure varchar not null,
    attribute varchar not null,
    expected double not null
);

-- Thoughts with no utterance: between dates, in an experiment's pauses and through a town day.
create table raw.thoughts (
    run_id varchar not null,
    encounter_id varchar not null, -- between dates, the date just ended
    agent_id bigint not null,
    minute double not null, -- on the twin's own clock
    function varchar not null, -- reflection, simulation, self_cognition, wandering
    is_intrusion boolean not null,
    text varchar not null
);

-- One row for each participant in a repeat of an experiment.
create table raw.experiment_sittings (
    run_id varchar not null,
    repeat integer not null, -- from 1
    encounter_id varchar not null,
    condition varchar not null,
    condition_number integer not null, -- its place in the design, from 1
    is_published_condition boolean not null, -- false for one that a user added or changed
    is_published_size boolean not null, -- whether the condition has the paper's number of participants
    participant_id bigint not null,
    openness double not null,
    conscientiousness double not null,
    extraversion double not null,
    agreeableness double not null,
    neuroticism double not null,
    failure varchar -- why a model's call failed, in which case the sitting has no other rows
);

create table raw.experiment_responses (
    run_id varchar not null,
    repeat integer not null,
    encounter_id varchar not null,
    condition varchar not null,
    participant_id bigint not null,
    measure varchar not null,
    description varchar not null,
    is_binary boolean not null,
    value double not null
);

-- The effects that an experiment is about: a measure in the treated condition, less the same in the control.
create table raw.experiment_contrasts (
    run_id varchar not null,
    repeat integer not null,
    experiment varchar not null,
    title varchar not null,
    influence varchar not null, -- self, one, group
    extends varchar,
    rank integer not null, -- 1 is the main effect
    measure varchar not null,
    treated varchar not null,
    control varchar not null,
    predicted_sign integer -- null for a condition that a user added
);

-- The mean emotions and mood of those who reached each moment.
create table raw.experiment_feelings (
    run_id varchar not null,
    repeat integer not null,
    condition varchar not null,
    step integer not null,
    moment varchar not null,
    participants integer not null,
    happiness double not null,
    sadness double not null,
    anger double not null,
    fear double not null,
    disgust double not null,
    surprise double not null,
    pleasure double not null,
    arousal double not null,
    dominance double not null
);

-- The town's fictional residents.
create table raw.town_residents (
    run_id varchar not null,
    day_id varchar not null, -- day-N, or EPISODE-N for an episode run alone; the encounter_id of its thoughts
    agent_id bigint not null,
    wave integer not null, -- the day's number
    name varchar not null,
    gender varchar not null,
    age integer not null,
    job varchar,
    home varchar not null,
    likes varchar not null,
    dislikes varchar not null,
    openness double not null, -- the five traits, from 0 to 1
    conscientiousness double not null,
    extraversion double not null,
    agreeableness double not null,
    neuroticism double not null,
    baseline_pleasure double not null -- where the mood rests
);

-- The stretches that are scored: each day, and each part in an episode.
create table raw.town_scopes (
    run_id varchar not null,
    day_id varchar not null,
    agent_id bigint not null,
    scope varchar not null, -- day, or an episode's name
    start_minute integer not null,
    end_minute integer not null
);

-- A row for each resident and quarter hour.
create table raw.town_ticks (
    run_id varchar not null,
    day_id varchar not null,
    agent_id bigint not null,
    minute integer not null, -- after midnight
    place varchar not null,
    activity varchar not null,
    kind varchar not null, -- sleep, work, meal, rest, leisure, chore, occasion
    description varchar not null,
    is_start boolean not null, -- the activity begins in this tick
    why varchar not null, -- schedule, task, need, emotion
    network varchar not null, -- default if the mind drifted in the tick, executive, asleep
    planned varchar not null, -- the schedule's entry
    is_duty boolean not null, -- work or a memo is planned
    effort double not null,
    liking double, -- -1 to 1; null if the activity serves no interest
    company varchar, -- the other resident's name
    did_approach boolean, -- null without a chance to start a talk
    happenings varchar,
    event_valence double, -- null if nothing happened
    fullness double not null, -- the state at the tick's end: needs and emotions from 0 to 1, mood from -1 to 1
    fun double not null,
    health double not null,
    social double not null,
    energy double not null,
    happiness double not null,
    sadness double not null,
    anger double not null,
    fear double not null,
    disgust double not null,
    surprise double not null,
    pleasure double not null,
    arousal double not null,
    dominance double not null,
    octant varchar not null
);

-- A row for each talk.
create table raw.town_talks (
    run_id varchar not null,
    day_id varchar not null,
    encounter_id varchar not null, -- joins utterances and cognitive_traces
    minute integer not null, -- after midnight
    place varchar not null,
    occasion varchar not null, -- chance, meeting, or an episode's name
    first_id bigint not null, -- who spoke first
    second_id bigint not null,
    were_strangers boolean not null,
    first_pleasantness double not null, -- -1 to 1
    second_pleasantness double not null,
    agreed_activity varchar,
    agreed_minute integer
);

-- Each choice among options. Its traces have the phase `choice`.
create table raw.town_choices (
    run_id varchar not null,
    day_id varchar not null,
    agent_id bigint not null,
    encounter_id varchar not null, -- joins utterances and cognitive_traces
    minute integer not null, -- after midnight
    kind varchar not null, -- activity, approach, invitation, reply, or an episode's name
    situation varchar not null,
    chosen varchar not null,
    text varchar not null
);

-- What each resident thinks of each other one.
create table raw.town_relations (
    run_id varchar not null,
    day_id varchar not null,
    agent_id bigint not null,
    other_id bigint not null,
    moment varchar not null, -- start, end
    kind varchar not null, -- stranger, acquaintance, or the tie's own words
    intimacy double not null,
    impression double not null,
    regard double not null
);

-- Appointments and agreed meetings.
create table raw.town_memos (
    run_id varchar not null,
    day_id varchar not null,
    agent_id bigint not null,
    noted_minute integer not null,
    start_minute integer not null,
    end_minute integer not null,
    activity varchar not null,
    place varchar not null,
    company varchar, -- the other resident's name
    importance double not null,
    is_kept boolean not null
);

-- PSYA's four criteria.
create table raw.town_scores (
    run_id varchar not null,
    day_id varchar not null,
    agent_id bigint not null,
    scope varchar not null, -- day, or an episode's name
    criterion varchar not null, -- emotional_naturalness, persona_consistency, behavioural_diversity, behavioural_credibility
    score double -- 0 to 5, computed; null with nothing to judge
);

-- The same criteria, as a model judge or people rated them.
create table raw.town_ratings (
    run_id varchar not null,
    source varchar not null, -- model-labelled, raters
    rater varchar not null, -- the model, or the panel
    day_id varchar, -- null for a panel's mean, as is the resident
    agent_id bigint,
    scope varchar not null,
    criterion varchar not null,
    score double, -- 0 to 5; null where the judge's call failed
    ratings integer not null, -- how many the score is the mean of
    alpha double -- the panel's Cronbach's alpha on this criterion
);

-- What plain statistical models forecast for each side, fitted on other waves.
create table raw.reference_forecasts (
    cohort_id varchar not null,
    model varchar not null, -- base_rate, stated_preference, logistic, gradient_boosting
    evidence varchar not null,
    wave integer not null,
    rater_id bigint not null,
    partner_id bigint not null,
    p_yes double not null
);

-- What they forecast for the later surveys, from T1 alone.
create table raw.reference_surveys (
    cohort_id varchar not null,
    model varchar not null, -- repeat_t1, ridge
    wave integer not null,
    participant_id bigint not null,
    survey varchar not null, -- mid, t2, t3
    measure varchar not null,
    attribute varchar not null,
    expected double not null
);

-- The bootstrap draws whole blocks. A block is one wave, or several in a cohort of more than 21.
create table raw.wave_blocks (
    cohort_id varchar not null,
    wave integer not null,
    block integer not null
);

-- For a figure that rests on this many blocks, how often each is drawn in each resample.
create table raw.resample_weights (
    cohort_id varchar not null,
    blocks integer not null,
    resample integer not null, -- 0 is the data as it is
    block_rank integer not null, -- from 1
    weight integer not null
);

-- How many bootstrap standard deviations make half a 95% interval.
create table raw.interval_multipliers (
    cohort_id varchar not null,
    blocks integer not null,
    multiplier double not null
);

-- A date that a language model could not finish. It has no rows in the tables above.
create table raw.failed_dates (
    run_id varchar not null,
    encounter_id varchar not null,
    wave integer not null,
    round integer not null,
    first_id bigint not null,
    second_id bigint not null,
    reason varchar not null
);

-- Every request to a language model and every use of a stored reply, over all of a run's launches.
create table raw.model_calls (
    run_id varchar not null,
    wave integer not null,
    encounter_id varchar, -- null for a survey
    purpose varchar not null, -- utterance, module, integration, scorecard, survey, embedding, choice, answer, judge
    model varchar not null,
    started_at timestamp not null, -- UTC
    outcome varchar not null, -- answered, invalid, error, lost (in flight when killed), cache_hit, cached_failure
    problem varchar,
    prompt_tokens integer, -- null where the server did not say
    completion_tokens integer,
    cached_tokens integer,
    cost_usd double, -- null where the price or the tokens are unknown
    latency_seconds double
);

-- A language model's p_yes, rescaled by a fit on the other waves of its run.
create table raw.recalibrated_forecasts (
    run_id varchar not null,
    wave integer not null,
    rater_id bigint not null,
    partner_id bigint not null,
    p_yes double not null
);
