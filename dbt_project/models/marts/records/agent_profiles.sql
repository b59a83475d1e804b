select profiles.*, participants.* exclude (cohort_id, participant_id, wave)
from {{ source('raw', 'agent_profiles') }} as profiles
left join {{ source('raw', 'participants') }} as participants using (cohort_id, participant_id)
order by profiles.cohort_id, profiles.participant_id
