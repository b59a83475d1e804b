{{ config(materialized='view') }}

select * from {{ source('raw', 'match_failures') }}
