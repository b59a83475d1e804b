{{ config(materialized='view') }}

select * from {{ source('raw', 'preference_paths') }}
