select * from {{ source('raw', 'human_dates') }}
