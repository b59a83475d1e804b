with sides as (
    select
        runs.cohort_id,
        ours.run_id,
        ours.encounter_id,
        ours.wave,
        ours.rater_id as speaker_id,
        ours.first_attraction,
        case
            when ours.is_match then 'match'
            when ours.decision = 1 then 'was_turned_down'
            when theirs.decision = 1 then 'turned_down'
            else 'neither'
        end as outcome
    from {{ source('raw', 'simulated_dates') }} as ours
    inner join {{ source('raw', 'runs') }} as runs using (run_id)
    inner join {{ source('raw', 'simulated_dates') }} as theirs
        on ours.run_id = theirs.run_id and ours.rater_id = theirs.partner_id and ours.partner_id = theirs.rater_id
),

turns as (
    select
        cohort_id, run_id, sides.wave, outcome, utterance_index // 2 + 1 as turn, count(*) as sides,
        avg(attraction) as attraction, avg(valence) as valence, avg(arousal) as arousal, avg(warmth) as warmth
    from sides
    inner join {{ source('raw', 'utterances') }} using (run_id, encounter_id, speaker_id)
    group by all

    union all by name

    select cohort_id, run_id, wave, outcome, 0 as turn, count(*) as sides, avg(first_attraction) as attraction
    from sides
    group by all
),

observations as (
    select * from turns unpivot (mean for measure in (attraction, valence, arousal, warmth))
)

{{ estimate(
    'observations',
    ['cohort_id', 'run_id', 'outcome', 'measure', 'turn'],
    statistic="'mean'",
    x='mean',
    weight='sides'
) }}
order by all
