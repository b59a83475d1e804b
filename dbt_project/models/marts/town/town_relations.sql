select * from {{ source('raw', 'town_relations') }}
