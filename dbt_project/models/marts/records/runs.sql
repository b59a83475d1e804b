with coverage as (
    select run_id, count(distinct wave) as waves, count(distinct encounter_id) as dates
    from {{ source('raw', 'simulated_dates') }}
    group by run_id
),

failures as (
    select run_id, wave, count(*) as dates from {{ source('raw', 'failed_dates') }} group by all
),

surveys as (
    select
        run_id,
        count(distinct participant_id) - count(distinct participant_id) filter (where survey = 't2') as failed
    from {{ source('raw', 'agent_surveys') }}
    group by run_id
),

plans as (
    select runs.run_id, count(*) as planned_dates
    from {{ source('raw', 'runs') }} as runs
    inner join {{ source('raw', 'seating') }} as seating using (cohort_id)
    semi join (select run_id, wave from {{ source('raw', 'simulated_dates') }} union select run_id, wave from failures) as held
        on runs.run_id = held.run_id and seating.wave = held.wave
    group by all
)

select
    runs.*,
    coalesce(runs.settings ->> 'traces', 'full') as traces,
    cohorts.cohort,
    cohorts.is_synthetic,
    own.sample_id,
    coalesce(coverage.waves, 0) as waves,
    coalesce(coverage.dates, 0) as dates,
    coalesce(plans.planned_dates - coalesce(coverage.dates, 0), 0) as missing_dates,
    (select coalesce(sum(dates), 0)::bigint from failures where failures.run_id = runs.run_id) as failed_dates,
    coalesce(surveys.failed, 0) as failed_surveys
from (select *, {{ bench_id() }} as bench_id from {{ source('raw', 'runs') }}) as runs
left join {{ source('raw', 'cohorts') }} as cohorts using (cohort_id)
left join coverage using (run_id)
left join plans using (run_id)
left join surveys using (run_id)
left join (from {{ ref('int_pairings') }} where differs_in is null) as own using (run_id)
order by runs.created_at, runs.run_id
