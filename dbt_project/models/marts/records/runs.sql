with coverage as (
    select run_id, count(distinct wave) as waves, count(distinct encounter_id) as dates
    from {{ source('raw', 'simulated_dates') }}
    group by run_id
),

plans as (
    select runs.run_id, count(*) as planned_dates
    from {{ source('raw', 'runs') }} as runs
    inner join {{ source('raw', 'seating') }} as seating using (cohort_id)
    semi join {{ source('raw', 'simulated_dates') }} as held
        on runs.run_id = held.run_id and seating.wave = held.wave
    group by all
)

select
    runs.*,
    cohorts.cohort,
    cohorts.is_synthetic,
    own.sample_id,
    coalesce(coverage.waves, 0) as waves,
    coalesce(coverage.dates, 0) as dates,
    coalesce(plans.planned_dates - coverage.dates, 0) as missing_dates
from (select *, {{ bench_id() }} as bench_id from {{ source('raw', 'runs') }}) as runs
left join {{ source('raw', 'cohorts') }} as cohorts using (cohort_id)
left join coverage using (run_id)
left join plans using (run_id)
left join (from {{ ref('int_pairings') }} where differs_in is null) as own using (run_id)
order by runs.created_at, runs.run_id
