with thoughts as (
    select run_id, wave, max(cycle) as taken
    from {{ source('raw', 'cognitive_traces') }}
    semi join {{ dating_runs() }} using (run_id)
    group by run_id, wave, encounter_id, utterance_index, agent_id
),

counts as (
    select *, count(*) as thoughts from thoughts group by all
),

observations as (
    select runs.cohort_id, counts.*, lengths.cycles
    from counts
    inner join {{ source('raw', 'runs') }} as runs using (run_id)
    inner join (
        select run_id, unnest(generate_series(1, max(taken)))::integer as cycles from counts group by run_id
    ) as lengths using (run_id)
)

{{ estimate(
    'observations',
    ['cohort_id', 'run_id', 'cycles'],
    statistic="'share'",
    x='taken = cycles',
    weight='thoughts'
) }}
order by all
