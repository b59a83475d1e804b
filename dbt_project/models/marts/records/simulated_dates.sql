select * from {{ source('raw', 'simulated_dates') }}
