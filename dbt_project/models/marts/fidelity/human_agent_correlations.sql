{% set keys = ['cohort_id', 'run_id', 'level', 'metric', 'attribute'] %}
{% set rated = var('attributes') + ['liking'] %}

with sides as (
    select
        runs.cohort_id,
        twins.*,
        twins.p_yes * partners.p_yes as p_match,
        humans.decision as human_decision,
        humans.is_match::integer as human_match,
        [{% for name in rated %}humans.{{ name }}, {% endfor %}] as human_ratings
    from {{ source('raw', 'simulated_dates') }} as twins
    inner join {{ source('raw', 'runs') }} as runs using (run_id)
    left join {{ source('raw', 'human_dates') }} as humans using (cohort_id, rater_id, partner_id)
    left join {{ source('raw', 'simulated_dates') }} as partners
        on twins.run_id = partners.run_id
        and twins.rater_id = partners.partner_id
        and twins.partner_id = partners.rater_id
),

-- Throughout, x is the twin's forecast and y is what its person did.
dates as (
    select
        cohort_id, run_id, wave, rater_id, partner_id,
        unnest(['decision', 'match', {% for name in rated %}'rating', {% endfor %}]) as metric,
        unnest(['all', 'all'] || {{ rated }}) as attribute,
        unnest([p_yes, p_match, {% for name in rated %}expected_{{ name }}, {% endfor %}]) as x,
        unnest([human_decision, human_match] || human_ratings) as y
    from sides
),

people as (
    select
        cohort_id, run_id, wave, attribute,
        case
            when metric = 'match' then 'match_rate'
            when grouping(rater_id) = 0 then metric || '_given'
            else metric || '_received'
        end as measure,
        avg(x) filter (where y is not null) as x,
        avg(y) as y
    from dates
    group by cohort_id, run_id, wave, metric, attribute, grouping sets (rater_id, partner_id)
    having metric != 'match' or grouping(rater_id) = 0
),

changes as (
    select
        cohort_id, run_id, wave,
        survey || '_' || measure || '_change' as metric,
        unnest([attribute, 'all']) as attribute,
        round(twin_expected - twin_t1, 6) as x,
        round(human - human_t1, 6) as y
    from {{ ref('stg_survey_pairs') }}
    where survey != 't1'
),

observations as (
    select 'date' as level, * from dates where metric != 'match' or rater_id < partner_id
    union all by name
    select 'person' as level, * rename (measure as metric) from people
    union all by name
    select 'person' as level, * from changes
),

-- A pattern is one figure for each attribute, so n is five or six.
patterns as (
    select
        cohort_id, run_id, metric, survey, attribute, resample,
        max(waves) filter (where source = 'human') as waves,
        max(multiplier) filter (where source = 'human') as multiplier,
        max(value) filter (where source = 'twin') as x,
        max(value) filter (where source = 'human') as y
    from {{ ref('int_population_scores') }}
    where run_id is not null
        and metric in ('rating_mean', 'liking_correlation', 'importance_change', 'self_rating_change')
        and attribute in {{ var('attributes') }}
    group by all
),

pattern_matches as (
    select
        cohort_id,
        run_id,
        'population' as level,
        if(survey = 'dates', '', survey || '_') || metric as metric,
        'all' as attribute,
        resample,
        'correlation' as statistic,
        max(waves) as waves,
        max(multiplier) as multiplier,
        count(x + y) as n,
        if(regr_sxx(y, x) > 1e-12 and regr_syy(y, x) > 1e-12, corr(y, x), null) as value
    from patterns
    group by all
)

{{ estimate('observations', keys, statistic="'correlation'", y='y') }}
union all
{{ summarize('pattern_matches', keys) }}
order by all
