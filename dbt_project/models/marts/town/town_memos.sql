select * from {{ source('raw', 'town_memos') }}
