select *, salience + called_on + standing + waiting + reticence as bid
from {{ source('raw', 'discussion_bids') }}
order by run_id, wave, utterance_index, agent_id
