with means as (
    select
        run_id, bench_id, experiment, variant, condition, condition_number, is_published_condition,
        measure, description, is_binary,
        avg(value order by value) as mean,
        stddev_samp(value order by value) as sd,
        count(*) as n,
        count(distinct repeat) as repeats
    from {{ ref('experiment_responses') }}
    where failure is null
    group by all
),

failures as (
    select run_id, condition, count(failure) as left_out from {{ ref('experiment_responses') }} group by all
)

select
    run_id, bench_id, means.experiment, variant, means.condition, condition_number, means.measure, description,
    mean as agent_value,
    if(is_binary, {{ wilson('mean', 'n', -1) }}, mean - {{ t_critical('n - 1') }} * sd / sqrt(n)) as ci_low,
    if(is_binary, {{ wilson('mean', 'n', 1) }}, mean + {{ t_critical('n - 1') }} * sd / sqrt(n)) as ci_high,
    sd, n, repeats, left_out,
    humans.value as human_value,
    humans.citation as human_source
from means
inner join failures using (run_id, condition)
left join {{ ref('human_results') }} as humans
    on (means.experiment, means.condition, means.measure) = (humans.experiment, humans.condition, humans.measure)
    and humans.statistic = 'mean'
    and is_published_condition
order by bench_id, means.experiment, variant, means.measure, condition_number
