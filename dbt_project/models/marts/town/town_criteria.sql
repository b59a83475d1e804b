with scores as (
    select *, 'computed' as source, 1 as ratings
    from {{ source('raw', 'town_scores') }}
    semi join {{ source('raw', 'town_scopes') }} using (run_id, day_id, agent_id, scope)
    union all by name
    select * from {{ source('raw', 'town_ratings') }}
),

means as (
    select
        run_id, scope, source, rater, criterion,
        {{ weighted_mean('score', 'ratings') }} as estimate,
        stddev_samp(score order by score) as sd,
        coalesce(sum(ratings) filter (where score is not null), 0)::bigint as n,
        count(*) - count(score) as left_out,
        any_value(alpha) as alpha
    from scores
    group by all
),

runs as (
    select run_id, {{ bench_id() }} as bench_id, variant, settings ->> '$.town.episode' as episode
    from {{ source('raw', 'runs') }}
)

select
    runs.*, scope, source, rater, criterion, estimate,
    {%- for name, side in [('ci_low', -1), ('ci_high', 1)] %}
    case when sd is not null then
        greatest(0, least(5, estimate + ({{ side }}) * {{ t_critical('n - 1') }} * sd / sqrt(n)))
    end as {{ name }},
    {%- endfor %}
    n, left_out, alpha
from means
inner join runs using (run_id)
order by all
