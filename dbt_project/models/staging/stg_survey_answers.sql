with humans as (
    select answers.*, participants.wave
    from {{ source('raw', 'human_surveys') }} as answers
    inner join {{ source('raw', 'participants') }} as participants using (cohort_id, participant_id)
),

-- Twins are described over the same people as the humans; over everyone, if no human answered.
pairs as (
    select
        *,
        count(human) over (partition by run_id, survey, measure) = 0 as is_unasked,
        if(is_unasked or human_t1 is not null, twin_t1, null) as twin_start
    from {{ ref('stg_survey_pairs') }}
    qualify is_unasked or human is not null
)

select
    cohort_id,
    null::varchar as run_id,
    'human' as source,
    wave,
    participant_id,
    survey,
    measure,
    attribute,
    first.value as t1,
    later.value
from humans as later
left join {{ at_t1('humans') }} as first using (cohort_id, wave, participant_id, measure, attribute)

union all

select
    cohort_id,
    run_id,
    unnest(['human', 'twin', 'twin_expected']) as source,
    wave,
    participant_id,
    survey,
    measure,
    attribute,
    unnest([human_t1, twin_start, twin_start]) as t1,
    unnest([human, twin, twin_expected]) as value
from pairs
