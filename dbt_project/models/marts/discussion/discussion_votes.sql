select * exclude (quorum), vote is distinct from first_position as is_changed
from {{ source('raw', 'discussion_votes') }}
order by run_id, wave, item, agent_id
