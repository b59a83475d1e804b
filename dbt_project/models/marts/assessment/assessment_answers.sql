select * from {{ source('raw', 'assessment_answers') }}
