with pairings as (
    select *, run_id = baseline_run_id as is_own from {{ ref('int_pairings') }}
),

twins as (
    select
        cohort_id,
        sample_id,
        dates,
        run_id,
        runs.arm as contender,
        'twin' as kind,
        runs.evidence,
        bool_or(is_own) as is_listed
    from (select cohort_id, sample_id, dates, is_own, unnest([run_id, baseline_run_id]) as run_id from pairings)
    inner join {{ source('raw', 'runs') }} as runs using (cohort_id, run_id)
    group by all
),

samples as (
    select
        cohort_id,
        sample_id,
        dates,
        list(evidence) as levels,
        dates = max(dates) over (partition by cohort_id) as is_widest
    from twins
    where is_listed
    group by cohort_id, sample_id, dates
),

models as (
    select distinct cohort_id, model, evidence, false as is_survey_model from {{ source('raw', 'reference_forecasts') }}
    union all
    select distinct cohort_id, model, 'survey', true from {{ source('raw', 'reference_surveys') }}
),

entries as (
    select * from twins

    union all by name

    select
        cohort_id,
        sample_id,
        dates,
        model as contender,
        'reference' as kind,
        evidence,
        true as is_listed,
        is_survey_model
    from samples
    inner join models using (cohort_id)
    where is_survey_model or is_widest or list_contains(levels, evidence)
)

select
    row_number() over (order by cohort_id, sample_id, evidence, contender, run_id)::integer as entry_id,
    * replace (coalesce(is_survey_model, false) as is_survey_model)
from entries
