select * from {{ source('raw', 'town_choices') }}
