-- After which speech acts does the listener's attraction rise? This describes the engine, not people.
with replies as (
    select
        run_id,
        lag(act) over in_order as heard,
        attraction - lag(attraction, 2) over in_order as change
    from utterances
    -- Other scenarios have no attraction, or more than two speakers.
    semi join (from runs where scenario in ('speed_dating', 'match')) using (run_id)
    window in_order as (partition by run_id, encounter_id order by utterance_index)
)

select runs.cohort, runs.engine, runs.arm, heard, avg(change) as mean_change, count(*) as times
from replies
inner join runs using (run_id)
where change is not null
group by run_id, runs.cohort, runs.engine, runs.arm, heard
order by run_id, mean_change desc;
