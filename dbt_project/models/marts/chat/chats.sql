with talk as (
    select
        run_id,
        count(*) as lines,
        count(reply) as replies,
        count(broadcast_module) / nullif(count(reply), 0) as ignition_rate,
        avg(conflict order by turn) as mean_conflict,
        arg_max(octant, turn) as last_octant
    from {{ ref('chat_turns') }}
    group by run_id
),

leaders as (
    select run_id, broadcast_module as leading_module
    from {{ ref('chat_turns') }}
    where broadcast_module is not null
    group by run_id, broadcast_module
    qualify row_number() over (partition by run_id order by count(*) desc, broadcast_module) = 1
),

remembered as (
    select run_id, count(*) as memories from {{ source('raw', 'chat_memories') }} group by run_id
)

select chats.*, talk.* exclude (run_id), leaders.leading_module, coalesce(remembered.memories, 0) as memories
from {{ source('raw', 'chats') }} as chats
left join talk using (run_id)
left join leaders using (run_id)
left join remembered using (run_id)
order by name, chat_number, run_id
