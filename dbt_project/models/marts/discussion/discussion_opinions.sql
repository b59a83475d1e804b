select * from {{ source('raw', 'discussion_opinions') }}
order by run_id, wave, lines, agent_id, issue, place
