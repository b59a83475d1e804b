select * from {{ source('raw', 'cleaning_log') }}
