-- What was said on the most promising date, and which modules were broadcast before each line?
with chosen as (
    select run_id, encounter_id
    from match_network
    semi join utterances using (run_id, encounter_id)
    order by p_match desc, run_id, encounter_id
    limit 1
),

broadcasts as (
    select run_id, encounter_id, utterance_index, string_agg(module, ' > ' order by cycle) as broadcasts
    from cognitive_traces
    semi join chosen using (run_id, encounter_id)
    where is_broadcast
    group by all
)

select runs.cohort, runs.engine, utterance_index, speaker_id, broadcasts, act, attraction, text
from utterances
semi join chosen using (run_id, encounter_id)
inner join runs using (run_id)
left join broadcasts using (run_id, encounter_id, utterance_index)
order by utterance_index;
