with sides as (
    select * replace (decision::double as decision), liking as overall_liking
    from {{ ref('stg_sides') }}
)

select cohort_id, run_id, source, wave, rater_id, partner_id, attribute, rating, overall_liking
from sides
unpivot include nulls (
    rating for attribute in ({{ var('attributes') | join(', ') }}, liking, perceived_interest, decision)
)
