{{ config(materialized='view') }}
{% set population = 'cohort_id, run_id, source, wave' %}

with sides as not materialized (
    select * from {{ ref('stg_sides') }}
),

ratings as not materialized (
    select * from {{ ref('stg_ratings') }}
),

answers as (
    select * from {{ ref('stg_survey_answers') }}
),

dates as (
    select {{ population }}, is_match,
        arg_min_null(liking, rater_id) as first_liking, arg_max_null(liking, rater_id) as second_liking,
        arg_min_null(decision, rater_id) as first_decision, arg_max_null(decision, rater_id) as second_decision
    from sides
    group by {{ population }}, is_match, least(rater_id, partner_id), greatest(rater_id, partner_id)
),

people as (
    select {{ population }}, sum(is_match::integer) as matches
    from sides
    group by {{ population }}, rater_id
),

self_and_others as (
    select answers.*, received.rating as received
    from answers
    inner join (
        select cohort_id, run_id, source, partner_id as participant_id, attribute, avg(rating) as rating
        from ratings
        group by all
    ) as received
        on answers.run_id is not distinct from received.run_id
        and answers.cohort_id = received.cohort_id
        and replace(answers.source, '_expected', '') = received.source
        and answers.participant_id = received.participant_id
        and answers.attribute = received.attribute
    where measure = 'self_rating'
),

of_dates as (
    {{ observe('sides', population, "'yes_rate'", 'share', 'decision') }}
    union all {{ observe('dates', population, "'match_rate'", 'share', 'is_match') }}
    union all {{ observe('people', population, "'matches_mean'", 'mean', 'matches') }}
    union all {{ observe('people', population, "'matches_sd'", 'sd', 'matches') }}
    union all {{ observe('people', population, "'unmatched_share'", 'share', 'matches = 0') }}
),

-- Each date counts both ways round, as neither partner is the first.
both_ways as (
    select {{ population }},
        unnest(['liking', 'liking', 'decision', 'decision']) as attribute,
        unnest([first_liking, second_liking, first_decision, second_decision]) as given,
        unnest([second_liking, first_liking, second_decision, first_decision]) as returned
    from dates
),

of_ratings as (
    {% set keys = population ~ ', attribute' %}
    {{ observe('ratings', keys, "'rating_mean'", 'mean', 'rating') }} where attribute != 'decision'
    union all {{ observe('ratings', keys, "'rating_sd'", 'sd', 'rating') }} where attribute != 'decision'
    union all {{ observe('ratings', keys, "'liking_correlation'", 'correlation', 'rating', 'overall_liking') }}
        where attribute not in ('decision', 'liking', 'perceived_interest')
    union all {{ observe('both_ways', keys, "'reciprocity'", 'correlation', 'given', 'returned') }}
),

hindsight as (
    select sides.*, answers.survey, answers.attribute, answers.value
    from sides
    inner join {{ source('raw', 'human_surveys') }} as answers
        on sides.cohort_id = answers.cohort_id and sides.rater_id = answers.participant_id
    where sides.run_id is null and answers.survey = 'hindsight'
),

of_answers as (
    {% set keys = population ~ ', survey, attribute' %}
    {% set pooled = population ~ ", survey, 'all'" %}
    {{ observe('answers', keys, "measure || '_mean'", 'mean', 'value') }}
    union all {{ observe('answers', keys, "measure || '_change'", 'percent_change', 't1', 'value') }}
        where survey != 't1'
    union all {{ observe('answers', pooled, "measure || '_stability'", 'correlation', 't1', 'value') }}
        where survey != 't1'
    union all {{ observe('self_and_others', keys, "'self_other_correlation'", 'correlation', 'value', 'received') }}
    union all {{ observe('self_and_others', keys, "'self_other_gap'", 'mean', 'value - received') }}
    union all {{ observe('self_and_others', pooled, "'self_other_gap'", 'mean', 'value - received') }}
    union all {{ observe('hindsight', keys, "'hindsight_match_correlation'", 'correlation', 'value', 'is_match') }}
)

select *, 'all' as attribute, 'dates' as survey from of_dates
union all by name
select *, 'dates' as survey from of_ratings
union all by name
select * from of_answers
