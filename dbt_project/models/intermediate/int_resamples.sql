with weights as (
    select cohort_id, blocks, resample, list(weight::double order by block_rank) as weights
    from {{ source('raw', 'resample_weights') }}
    group by all
)

select weights.*, multipliers.multiplier
from weights
left join {{ source('raw', 'interval_multipliers') }} as multipliers using (cohort_id, blocks)
