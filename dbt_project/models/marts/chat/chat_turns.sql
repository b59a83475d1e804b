with traces as (
    from {{ source('raw', 'cognitive_traces') }}
    where run_id in (select run_id from {{ source('raw', 'chats') }})
    qualify cycle = max(cycle) over (partition by run_id, utterance_index)
),

workspaces as (
    select
        run_id,
        utterance_index,
        max(cycle) as cycles,
        any_value(module) filter (where is_broadcast) as broadcast_module
    from traces
    group by all
)

select turns.*, workspaces.cycles, workspaces.broadcast_module
from {{ source('raw', 'chat_turns') }} as turns
left join workspaces using (run_id, utterance_index)
order by run_id, turn
