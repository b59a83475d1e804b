{%- set traits = ['openness', 'conscientiousness', 'extraversion', 'agreeableness', 'neuroticism'] -%}
{#- Chosen: the fewest people behind a mean or a share, and behind a correlation. #}
{%- set fewest, fewest_to_correlate = 3, 5 -%}
{%- set z = 1.959963984540054 -%}
{#- Null where either side never varies. #}
{%- set r = 'if(min(value) < max(value) and min(twin_value) < max(twin_value), corr(value, twin_value), null)' -%}

with answers as (
    select * from {{ ref('validation_answers') }}
),

studies as (
    select
        run_id, context,
        count(distinct participant_id) as respondents,
        count(distinct participant_id) filter (where is_fictional) as fictional_respondents
    from answers
    group by all
),

ratings as (
    select
        run_id, item as metric, count(*) as n, count(*) as answers, avg(value) as estimate, stddev_samp(value) as sd,
        estimate - {{ t_critical('n - 1') }} * nullif(sd, 0) / sqrt(n) as ci_low,
        2 * estimate - ci_low as ci_high,
        if(sd = 0, 'everyone gave the same rating', null) as reason
    from answers
    where kind = 'rating'
    group by run_id, item
),

deciders as (
    select
        run_id, participant_id, count(*) as decided, sum((value = twin_value)::integer) as agreed,
        sum(value) as yeses, sum(twin_value) as twin_yeses,
        sum(agreed) over (partition by run_id) / sum(decided) over (partition by run_id) as share
    from answers
    where kind = 'decision' and twin_value is not null
    group by run_id, participant_id
),

agreement as (
    select
        run_id, count(*) as n, sum(decided) as answers, any_value(share) as estimate,
        sum(yeses) / answers as human_yes, sum(twin_yeses) / answers as twin_yes,
        n / nullif(n - 1, 0) * sum(pow(agreed - share * decided, 2)) / pow(answers, 2) as variance,
        -- Korn and Graubard: the independent decisions that these are worth, as a person's go together.
        case
            when estimate in (0, 1) then n
            when variance < 1e-15 then answers
            else least(answers, estimate * (1 - estimate) / variance)
        end * pow({{ t_critical('answers - 1') }} / {{ t_critical('n - 1') }}, 2) as effective
    from deciders
    group by run_id
),

concordance as (
    select
        run_id, 'decision_concordance' as metric, n, answers, estimate,
        {{ wilson('estimate', 'effective', -1) }} as ci_low,
        {{ wilson('estimate', 'effective', 1) }} as ci_high,
        human_yes * twin_yes + (1 - human_yes) * (1 - twin_yes) as chance,
        greatest(human_yes, 1 - human_yes) as base_rate
    from agreement
),

pairs as (
    select * from answers where kind = 'trait' and twin_value is not null
),

each_trait as (
    select
        run_id, item as metric, count(*) as n, count(*) as answers, {{ r }} as estimate,
        if(n > 3 and abs(estimate) < 1 - 1e-9, estimate, null) as inexact,
        tanh(atanh(inexact) - {{ z }} / sqrt(greatest(n - 3, 1))) as ci_low,
        tanh(atanh(inexact) + {{ z }} / sqrt(greatest(n - 3, 1))) as ci_high,
        case
            when estimate is null then 'the scores never vary'
            when inexact is null then 'the correlation is perfect'
        end as reason
    from pairs
    group by run_id, item
),

counted as (
    select pairs.*, estimate as r
    from pairs
    inner join each_trait on (pairs.run_id, item) = (each_trait.run_id, metric)
    where n >= {{ fewest_to_correlate }} and estimate is not null
),

-- The mean of the traits' correlations, without each person in turn: a jackknife, on Fisher's scale.
without_one as (
    select run_id, left_out, if(count(r) = count(*) and abs(avg(r)) < 1 - 1e-9, avg(r), null) as mean_r
    from (
        select run_id, left_out, item, {{ r }} as r
        from counted
        inner join (select distinct run_id, participant_id as left_out from counted) using (run_id)
        where participant_id != left_out
        group by run_id, left_out, item
    )
    group by run_id, left_out
),

jackknife as (
    select
        run_id, count(*) as n,
        if(count(mean_r) = n, {{ t_critical('n - 1') }} * sqrt((n - 1) * var_pop(atanh(mean_r))), null) as reach
    from without_one
    group by run_id
),

all_traits as (
    select
        run_id, 'trait_correlation' as metric, n, answers, estimate,
        if(abs(estimate) < 1 - 1e-9, estimate, null) as inexact,
        tanh(atanh(inexact) - reach) as ci_low,
        tanh(atanh(inexact) + reach) as ci_high,
        case
            when estimate is null then 'the scores never vary'
            when inexact is null then 'the correlation is perfect'
            when reach is null then 'it rests on one person'
        end as reason
    from (
        select
            run_id, max(n) as most,
            avg(estimate) filter (where n >= {{ fewest_to_correlate }}) as estimate,
            sum(n) filter (where n >= {{ fewest_to_correlate }} and each_trait.estimate is not null) as answers
        from each_trait
        group by run_id
    )
    left join (select run_id, n as people, reach from jackknife) using (run_id),
    lateral (select coalesce(people, most) as n)
),

measured as (
    from ratings
    union all by name from concordance
    union all by name select * exclude (inexact) from all_traits
    union all by name select * exclude (inexact) from each_trait
),

wanted as (
    select context, metric, estimate as paper_estimate, spread as paper_spread, n as paper_n
    from {{ ref('published_validation') }}
    union all by name
    select distinct context, unnest({{ traits }}) as metric from {{ ref('published_validation') }}
),

judged as (
    select
        *,
        metric = 'trait_correlation' or metric in {{ traits }} as is_correlation,
        if(is_correlation, {{ fewest_to_correlate }}, {{ fewest }}) as fewest,
        coalesce(n, 0) >= fewest as is_enough
    from studies
    inner join wanted using (context)
    left join measured using (run_id, metric)
)

select
    run_id, context, metric,
    {%- for column in ['estimate', 'sd', 'chance', 'base_rate'] %}
    if(is_enough, round({{ column }}, 6), null) as {{ column }},
    {%- endfor %}
    {#- An interval is cut to the scale. #}
    {%- for column in ['ci_low', 'ci_high'] %}
    case
        when is_enough and judged.{{ column }} is not null
            then round(least(7, greatest(if(judged.sd is null, -1, 1), judged.{{ column }})), 6)
    end as {{ column }},
    {%- endfor %}
    coalesce(n, 0) as n,
    coalesce(answers, 0)::bigint as answers,
    case
        when is_enough then reason
        when is_correlation then 'needs ' || fewest || ' people with both scores'
        else 'needs ' || fewest || ' people'
    end as reason,
    respondents, fictional_respondents, paper_estimate, paper_spread, paper_n
from judged
order by run_id, metric
