select * from {{ source('raw', 'town_ticks') }}
