select * from {{ source('raw', 'failed_dates') }} order by run_id, wave, round, first_id
