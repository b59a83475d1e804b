with encounters as (
    select
        run_id, encounter_id, 'interview' as setting, phase, module,
        count(*) as cycles, count(*) filter (where is_broadcast) as broadcasts,
        avg(salience order by salience) as salience, avg(weight order by weight) as weight
    from {{ source('raw', 'cognitive_traces') }}
    where run_id in (select run_id from {{ source('raw', 'interview_candidates') }})
    group by all
    union all by name
    select *, 'dating' as setting from {{ source('raw', 'interview_dating_activity') }}
),

pooled as (
    select
        run_id, encounter_id, setting, stage as phase, module,
        {{ weighted_mean('salience', 'cycles') }} as mean_salience,
        {{ weighted_mean('weight', 'cycles') }} as mean_weight,
        sum(broadcasts) as won,
        won / nullif(sum(won) over (partition by run_id, encounter_id, setting, stage), 0) as broadcast_share
    from (select *, unnest([phase, 'all']) as stage from encounters)
    group by run_id, encounter_id, setting, stage, module
),

observations as (
    select
        run_id, setting, phase, module,
        unnest(['salience', 'weight', 'broadcast_share']) as metric,
        unnest([mean_salience, mean_weight, broadcast_share]) as value
    from pooled
)

-- Candidates share their luck and their interviewer, so their spread would not make an honest interval.
select
    run_id, 'run' as source, setting, phase, module, metric,
    avg(value order by value) as estimate, count(value) as n
from observations
group by all
union all by name
select run_id, 'paper' as source, setting, phase, module, 'activation' as metric, activation as estimate, 1 as n
from {{ ref('published_module_activity') }}
cross join (select distinct run_id from {{ source('raw', 'interview_candidates') }})
order by all
