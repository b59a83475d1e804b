with scores as (
    {{ summarize(ref('int_scores'), ['entry_id', 'metric']) }}
),

base_rates as (
    select entry_id, metric, round(base_rate, 6) as base_rate
    from {{ ref('int_scores') }}
    where resample = 0
)

select
    {{ contender_columns() }},
    scores.* exclude (entry_id),
    base_rates.base_rate,
    {{ is_higher_better('metric') }} as is_higher_better
from scores
inner join base_rates using (entry_id, metric)
inner join {{ ref('int_entries') }} as entries using (entry_id)
where entries.is_listed
order by entry_id, metric
