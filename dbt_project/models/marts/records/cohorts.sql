select * from {{ source('raw', 'cohorts') }}
