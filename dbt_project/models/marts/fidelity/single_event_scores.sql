-- With one wave there is nothing to resample, so the interval rests on the people: DeLong's terms for an AUC,
-- with a variance that lets any two dates that share a person go together.
with sides as (
    select cohort_id, run_id, rater_id, partner_id, p_yes, humans.decision, humans.is_match
    from {{ source('raw', 'simulated_dates') }}
    inner join {{ source('raw', 'runs') }} using (run_id)
    semi join (select cohort_id from {{ source('raw', 'wave_blocks') }} group by all having count(*) = 1) using (cohort_id)
    inner join {{ source('raw', 'human_dates') }} as humans using (cohort_id, rater_id, partner_id)
),

outcomes as (
    select
        cohort_id, run_id, 'decision_auc' as metric,
        least(rater_id, partner_id) as first_id, greatest(rater_id, partner_id) as second_id,
        p_yes as forecast, decision as observed
    from sides
    union all
    select cohort_id, run_id, 'match_auc', least(rater_id, partner_id), greatest(rater_id, partner_id),
        product(p_yes), bool_and(is_match)::integer
    from sides
    group by all
),

placed as (
    select
        *,
        count(*) over (partition by run_id, metric, observed) as alike,
        count(*) over (partition by run_id, metric) - alike as unlike,
        -- The share of the other class that is forecast lower, a tie counting half.
        (rank() over everyone + count(*) over everyone - rank() over own_class - count(*) over own_class)
            / nullif(2 * unlike, 0) as above,
        if(observed = 1, above, 1 - above) as placement
    from outcomes
    window
        everyone as (partition by run_id, metric order by forecast),
        own_class as (partition by run_id, metric, observed order by forecast)
),

scores as (
    select
        cohort_id, run_id, metric,
        avg(placement) filter (where observed = 1) as estimate,
        avg(observed) as base_rate,
        count(*) as n
    from placed
    group by all
),

dates as (
    select run_id, metric, first_id, second_id, sum((placement - estimate) / alike) as influence
    from placed
    inner join scores using (run_id, metric)
    group by all
),

personal as (
    select run_id, metric, sum(influence) as influence
    from (select *, unnest([first_id, second_id]) as participant_id from dates)
    group by run_id, metric, participant_id
),

margins as (
    -- A date is in two people's sums. That is left so, as a variance from few people errs low.
    select run_id, metric, count(*) as people,
        {{ t_critical('people - 1') }} * sqrt(nullif(sum(influence ** 2), 0)) as margin
    from personal
    group by run_id, metric
)

select
    cohort_id, run_id, metric,
    round(estimate, 6) as estimate,
    round(if(margin is not null, greatest(0, estimate - margin), null), 6) as ci_low,
    round(if(margin is not null, least(1, estimate + margin), null), 6) as ci_high,
    round(base_rate, 6) as base_rate,
    n,
    people
from scores
inner join margins using (run_id, metric)
order by all
