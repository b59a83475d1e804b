select * from {{ source('raw', 'town_talks') }}
