with twins as (
    select runs.cohort_id, answers.*
    from {{ source('raw', 'agent_surveys') }} as answers
    inner join {{ source('raw', 'runs') }} as runs using (run_id)
),

humans as (
    select * from {{ source('raw', 'human_surveys') }}
)

select
    cohort_id,
    run_id,
    twins.wave,
    participant_id,
    twins.survey,
    measure,
    attribute,
    human_first.value as human_t1,
    human_later.value as human,
    twin_first.value as twin_t1,
    twins.value as twin,
    twins.expected as twin_expected
from twins
inner join {{ at_t1('twins') }} as twin_first using (cohort_id, run_id, participant_id, measure, attribute)
left join humans as human_later using (cohort_id, participant_id, survey, measure, attribute)
left join {{ at_t1('humans') }} as human_first using (cohort_id, participant_id, measure, attribute)
