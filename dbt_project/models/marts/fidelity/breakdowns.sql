with slices as (
    select * from {{ ref('int_decision_scores') }} where breakdown != 'all'
),

scores as (
    {{ summarize('slices', ['entry_id', 'breakdown', 'slice', 'metric']) }}
)

select {{ contender_columns() }}, scores.* exclude (entry_id), round(observed.base_rate, 6) as base_rate
from scores
inner join (from slices where resample = 0) as observed using (entry_id, breakdown, slice, metric)
inner join {{ ref('int_entries') }} as entries using (entry_id)
where entries.is_listed
order by entry_id, breakdown, try_cast(slice as integer), slice, metric
