select
    runs.cohort_id,
    first.run_id,
    first.encounter_id,
    first.wave,
    first.round,
    first.rater_id as first_id,
    first.partner_id as second_id,
    first.p_yes * second.p_yes as p_match,
    first.decision as twin_first_decision,
    second.decision as twin_second_decision,
    first.is_match as is_twin_match,
    human_first.decision as human_first_decision,
    human_second.decision as human_second_decision,
    human_first.is_match as is_human_match
from {{ source('raw', 'simulated_dates') }} as first
inner join {{ source('raw', 'runs') }} as runs using (run_id)
left join {{ source('raw', 'human_dates') }} as human_first using (cohort_id, rater_id, partner_id)
inner join {{ source('raw', 'simulated_dates') }} as second
    on first.run_id = second.run_id and first.rater_id = second.partner_id and first.partner_id = second.rater_id
left join {{ source('raw', 'human_dates') }} as human_second
    on runs.cohort_id = human_second.cohort_id
    and second.rater_id = human_second.rater_id
    and second.partner_id = human_second.partner_id
where first.rater_id < first.partner_id
order by first.run_id, first.wave, first.round, first_id
