select * from {{ source('raw', 'chat_memories') }}
