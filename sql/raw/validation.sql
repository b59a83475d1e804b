-- What people answered about their own twins. It is kept with the cohort, so that removing a run spares it.
create table raw.validation_answers (
    cohort_id varchar not null,
    run_id varchar not null,
    participant_id bigint not null, -- their twin's id in the run
    is_fictional boolean not null, -- if so, the answer is not a real participant's
    kind varchar not null, -- rating, decision, trait
    item varchar not null, -- the rating, the encounter or the trait
    -- Only the one for its kind is set.
    rating integer, -- 1 to 7
    decision integer, -- 1 is a yes
    trait_score double -- 0 to 1
);
