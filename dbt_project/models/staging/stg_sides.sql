-- The three populations that are described alike: a cohort's humans, a run's twins, and the humans on that run's dates.
{% set columns = 'wave, rater_id, partner_id, decision, is_match, liking, perceived_interest, '
    ~ var('attributes') | join(', ') %}

with twins as (
    select runs.cohort_id, run_id, {{ columns }}
    from {{ source('raw', 'simulated_dates') }}
    inner join {{ source('raw', 'runs') }} as runs using (run_id)
),

humans as (
    select cohort_id, {{ columns }} from {{ source('raw', 'human_dates') }}
)

select 'twin' as source, * from twins

union all by name

select 'human' as source, * from humans

union all by name

select 'human' as source, *
from (select cohort_id, run_id, wave, rater_id, partner_id from twins)
left join humans using (cohort_id, wave, rater_id, partner_id)
