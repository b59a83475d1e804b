select * from {{ source('raw', 'town_residents') }}
