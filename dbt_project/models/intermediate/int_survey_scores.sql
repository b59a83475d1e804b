with entries as (
    select * from {{ ref('int_entries') }}
),

humans as (
    select * from {{ source('raw', 'human_surveys') }}
),

forecasts as (
    select entry_id, participant_id, survey, measure, attribute, twin_expected as expected, twin_t1 as start
    from entries
    inner join {{ ref('stg_survey_pairs') }} using (run_id)
    where survey != 't1'

    union all

    select entry_id, participant_id, survey, measure, attribute, expected, null
    from (select *, contender as model from entries where is_survey_model)
    inner join {{ source('raw', 'reference_surveys') }} using (cohort_id, model)
),

answers as (
    select
        cohort_id,
        entry_id,
        people.wave,
        forecasts.survey || '_' || measure as subject,
        expected,
        if(first.value is not null, later.value, null) as answer,
        -- From the contender's own start, or a twin with another's profile would gain by regression to the mean.
        round(expected - coalesce(start, first.value), 6) as expected_change,
        round(later.value - first.value, 6) as change
    from forecasts
    inner join entries using (entry_id)
    inner join (select distinct sample_id, wave, rater_id as participant_id from {{ ref('int_samples') }}) as people
        using (sample_id, participant_id)
    left join humans as later using (cohort_id, participant_id, survey, measure, attribute)
    left join {{ at_t1('humans') }} as first using (cohort_id, participant_id, measure, attribute)
),

observations as (
    select cohort_id, entry_id, wave, subject || '_rmse' as metric, 'rmse' as statistic, expected as x, answer as y
    from answers

    union all

    select cohort_id, entry_id, wave, subject || '_change_correlation', 'correlation', expected_change, change
    from answers

    union all

    -- Among answers that changed: 1 for the right direction, 0 for the wrong one, a half for forecasting no change.
    select
        cohort_id,
        entry_id,
        wave,
        subject || '_direction',
        'share',
        (1 + sign(expected_change) * sign(nullif(change, 0))) / 2,
        null
    from answers
)

select * from ({{ bootstrap('observations', ['cohort_id', 'entry_id', 'metric'], y='y') }})
