select * from {{ source('raw', 'assessment_paths') }}
