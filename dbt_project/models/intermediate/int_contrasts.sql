with cells as (
    select
        run_id, bench_id, variant, condition, measure, repeat,
        bool_and(is_binary) as is_binary,
        bool_and(is_published_condition) as is_published,
        bool_and(is_published_size) as is_published_size,
        count(*) as n,
        avg(value order by value) as mean,
        var_samp(value order by value) as variance
    from {{ ref('experiment_responses') }}
    where failure is null
    group by run_id, bench_id, variant, condition, measure, rollup (repeat)
),

contrasts as (
    select distinct * exclude (repeat) from {{ source('raw', 'experiment_contrasts') }}
)

select
    contrasts.*,
    ours.bench_id,
    ours.variant,
    ours.repeat,
    ours.is_binary,
    ours.is_published and theirs.is_published as is_published,
    ours.is_published_size,
    {%- for column in ['n', 'mean', 'variance'] %}
    ours.{{ column }} as treated_{{ column }},
    theirs.{{ column }} as control_{{ column }},
    {%- endfor %}
    -- Rounded, so that equal means have no sign.
    round(ours.mean - theirs.mean, 12) as effect,
    effect / nullif(round(sqrt(
        ((ours.n - 1) * ours.variance + (theirs.n - 1) * theirs.variance) / (ours.n + theirs.n - 2)
    ), 12), 0) as cohens_d
from contrasts
inner join cells as ours
    on contrasts.run_id = ours.run_id and contrasts.measure = ours.measure and contrasts.treated = ours.condition
inner join cells as theirs
    on contrasts.run_id = theirs.run_id and contrasts.measure = theirs.measure and contrasts.control = theirs.condition
    and ours.repeat is not distinct from theirs.repeat
