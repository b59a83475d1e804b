with thresholds as (
    select entry_id, outcome, rank_score, min(forecast) as threshold, sum(observed) as yeses, sum(1 - observed) as noes
    from {{ ref('int_forecasts') }}
    where observed is not null
    group by all
),

points as (
    select
        entry_id,
        outcome,
        threshold,
        sum(noes) over from_the_top / nullif(sum(noes) over whole, 0) as false_positive_rate,
        sum(yeses) over from_the_top / nullif(sum(yeses) over whole, 0) as true_positive_rate,
        sum(yeses + noes) over whole as n
    from thresholds
    window whole as (partition by entry_id, outcome), from_the_top as (whole order by rank_score desc)
),

-- A hundred exact points draw the curve as well as thousands.
thinned as (
    select *
    from points
    where false_positive_rate + true_positive_rate is not null
    qualify threshold = min(threshold) over (
        partition by entry_id, outcome, ceil(50 * (false_positive_rate + true_positive_rate))
    )
),

curves as (
    select * from thinned
    union all
    select distinct entry_id, outcome, null, 0, 0, n from thinned
)

select {{ contender_columns() }}, outcome, threshold, false_positive_rate, true_positive_rate, n::bigint as n
from curves
inner join {{ ref('int_entries') }} as entries using (entry_id)
where entries.is_listed
order by entry_id, outcome, false_positive_rate, true_positive_rate
